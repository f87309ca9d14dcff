"""Each coin is a heap of nim, as large as its square's number."""

from functools import reduce
from operator import xor
from random import Random

SIZE = 100
MOST = 10**9


def nim_sum(squares: list[int]) -> int:
    return reduce(xor, [i for i, coins in enumerate(squares) if coins % 2 == 1], 0)


def solve(squares: list[int]) -> bool:
    return nim_sum(squares) != 0


def steer(rng: Random, squares: list[int]) -> list[int]:
    total = nim_sum(squares)
    return [coins ^ 1 if i.bit_count() == 1 and i & total else coins for i, coins in enumerate(squares)]
