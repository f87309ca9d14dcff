"""Nim on every second gap, counted from the right."""

from functools import reduce
from operator import xor
from random import Random

SIZE = 1000
MOST = 10_000


def nim_sum(squares: list[int]) -> int:
    men = sorted([0] + squares, reverse=True)
    return reduce(xor, [right - left - 1 for right, left in zip(men[::2], men[1::2])], 0)


def solve(squares: list[int]) -> bool:
    return nim_sum(squares) != 0


def steer(rng: Random, squares: list[int]) -> list[int]:
    men = sorted(set(squares))[:-2]
    left = max(men, default=0) + rng.randint(1, 5)
    men += [left, left + 1 + nim_sum(men)]
    return rng.sample(men, len(men))
