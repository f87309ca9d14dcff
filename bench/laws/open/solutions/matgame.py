"""The rows are independent. From the right, a number is worth itself if above the worth so far, and else 1 less."""

from functools import reduce
from operator import xor
from random import Random

SIZE = 2500
MOST = 50


def grundy(row: list[int]) -> int:
    worth = 0
    for cell in reversed(row):
        if cell > 0:
            worth = cell if cell > worth else cell - 1
    return worth


def solve(grid: list[list[int]]) -> bool:
    return reduce(xor, map(grundy, grid)) != 0


def steer(rng: Random, grid: list[list[int]]) -> list[list[int]]:
    grid[0][0] = reduce(xor, map(grundy, grid[1:]), 0) + rng.randint(0, 1)
    return grid
