"""LightOJ 1393, Crazy Calendar.

A move carries one or more stones from a cell to the next on its right, or the next below. Who cannot move loses.

Flags: --grid 3x4 --items 0..
"""

from collections.abc import Iterator

Grid = tuple[tuple[int, ...], ...]


def moves(grid: Grid) -> Iterator[Grid]:
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            for to_r, to_c in ((r + 1, c), (r, c + 1)):
                if to_r < len(grid) and to_c < len(row):
                    for carried in range(1, cell + 1):
                        after = [list(line) for line in grid]
                        after[r][c] -= carried
                        after[to_r][to_c] += carried
                        yield tuple(tuple(line) for line in after)
