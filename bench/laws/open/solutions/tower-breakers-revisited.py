"""Nim on the numbers of prime factors, repeats included."""

from functools import cache, reduce
from math import isqrt
from operator import xor

SIZE = 100
MOST = 10**6


@cache
def factors(height: int) -> int:
    for divisor in range(2, isqrt(height) + 1):
        if height % divisor == 0:
            return 1 + factors(height // divisor)
    return int(height > 1)


def solve(towers: list[int]) -> bool:
    return reduce(xor, map(factors, towers)) != 0
