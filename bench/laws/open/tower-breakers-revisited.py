"""HackerRank, Tower Breakers, Revisited!

A move lowers one tower to a smaller height that divides its own. Who cannot move loses.

Flags: --items 1..
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(towers: Row) -> Iterator[Row]:
    for i, height in enumerate(towers):
        for lower in range(1, height):
            if height % lower == 0:
                yield tuple(sorted(towers[:i] + (lower,) + towers[i + 1 :]))
