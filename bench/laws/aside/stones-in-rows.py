"""LightOJ 1247, Matrix Game.

A move chooses a row, and takes any stones from any of its cells, one at the least. Who cannot move loses.

Flags: --grid 3x4 --items 0..
"""

from collections.abc import Iterator
from itertools import product

Grid = tuple[tuple[int, ...], ...]


def moves(grid: Grid) -> Iterator[Grid]:
    for r, row in enumerate(grid):
        for after in product(*[range(cell + 1) for cell in row]):
            if after != row:
                yield grid[:r] + (after,) + grid[r + 1 :]
