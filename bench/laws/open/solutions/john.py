"""As nim, but the other way round when every count is 1."""

from functools import reduce
from operator import xor
from random import Random

SIZE = 47
MOST = 4747


def solve(sweets: list[int]) -> bool:
    return (reduce(xor, sweets) != 0) != (max(sweets) == 1)


def steer(rng: Random, sweets: list[int]) -> list[int]:
    return sweets[1:] + [reduce(xor, sweets[1:], 0)]
