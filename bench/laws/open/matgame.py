"""SPOJ MATGAME, Matrix Game.

A move chooses a row, and lowers its leftmost number that is not 0, to 0 at the least. Who cannot move loses.

Flags: --grid 3x4 --items 0..
"""

from collections.abc import Iterator

Grid = tuple[tuple[int, ...], ...]


def moves(grid: Grid) -> Iterator[Grid]:
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell > 0:
                for left in range(cell):
                    yield grid[:r] + (row[:c] + (left,) + row[c + 1 :],) + grid[r + 1 :]
                break
