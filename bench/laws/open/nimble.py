"""HackerRank, Nimble Game.

The items count the coins on each square. A move carries one coin to any earlier square. Who cannot move loses.

Flags: --items 0..
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(squares: Row) -> Iterator[Row]:
    for i, coins in enumerate(squares):
        if coins > 0:
            for j in range(i):
                after = list(squares)
                after[i] -= 1
                after[j] += 1
                yield tuple(after)
