"""Nim on the cells at an odd distance from the bottom right corner."""

from functools import reduce
from operator import xor
from random import Random

SIZE = 50_000
MOST = 10**9


def odd_cells(grid: list[list[int]]) -> list[tuple[int, int]]:
    rows, columns = len(grid), len(grid[0])
    return [(r, c) for r in range(rows) for c in range(columns) if (rows + columns - r - c) % 2 == 1]


def nim_sum(grid: list[list[int]]) -> int:
    return reduce(xor, [grid[r][c] for r, c in odd_cells(grid)], 0)


def solve(grid: list[list[int]]) -> bool:
    return nim_sum(grid) != 0


def steer(rng: Random, grid: list[list[int]]) -> list[list[int]]:
    if cells := odd_cells(grid):
        r, c = rng.choice(cells)
        grid[r][c] ^= nim_sum(grid)
    return grid
