"""Codeforces 1365A, Matrix Game.

A 1 marks a claimed cell. A move claims a cell whose row and column have none claimed. Who cannot move loses.

Flags: --grid 3x4 --items 0..1
"""

from collections.abc import Iterator

Grid = tuple[tuple[int, ...], ...]


def moves(grid: Grid) -> Iterator[Grid]:
    for r, row in enumerate(grid):
        for c in range(len(row)):
            if not any(row) and not any(other[c] for other in grid):
                yield grid[:r] + (row[:c] + (1,) + row[c + 1 :],) + grid[r + 1 :]
