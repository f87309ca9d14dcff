"""Nim on the sums of the rows."""

from functools import reduce
from itertools import pairwise
from operator import xor
from random import Random

SIZE = 2500
MOST = 10**9


def solve(grid: list[list[int]]) -> bool:
    return reduce(xor, map(sum, grid)) != 0


def steer(rng: Random, grid: list[list[int]]) -> list[list[int]]:
    total = reduce(xor, map(sum, grid[1:]), 0)
    cuts = [0] + sorted(rng.randint(0, total) for _ in grid[0][1:]) + [total]
    return [[end - start for start, end in pairwise(cuts)]] + grid[1:]
