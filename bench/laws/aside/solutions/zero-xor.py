"""Won when the length is odd, or one move wins."""

from functools import reduce
from operator import xor
from random import Random

SIZE = 400_000
MOST = 10**9


def solve(numbers: list[int]) -> bool:
    return len(numbers) % 2 == 1 or reduce(xor, numbers) in numbers


def steer(rng: Random, numbers: list[int]) -> list[int]:
    return rng.sample([reduce(xor, numbers[2:], 0)] + numbers[1:], len(numbers))
