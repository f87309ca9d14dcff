"""Won when the XOR is 0, or the length is even."""

from functools import reduce
from operator import xor
from random import Random

SIZE = 1000
MOST = 2**16 - 1


def solve(numbers: list[int]) -> bool:
    return reduce(xor, numbers) == 0 or len(numbers) % 2 == 0


def steer(rng: Random, numbers: list[int]) -> list[int]:
    return numbers[1:] + [reduce(xor, numbers[1:], 0)]
