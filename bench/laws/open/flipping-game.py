"""HDU 4642, Fliping game.

A move chooses a cell with a 1, and flips every cell of the rectangle from there to the bottom right corner.
Who cannot move loses.

Flags: --grid 3x4 --items 0..1
"""

from collections.abc import Iterator

Grid = tuple[tuple[int, ...], ...]


def moves(grid: Grid) -> Iterator[Grid]:
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == 1:
                yield grid[:r] + tuple(lower[:c] + tuple(1 - x for x in lower[c:]) for lower in grid[r:])
