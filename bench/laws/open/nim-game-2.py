"""CSES 1098, Nim Game II.

A move takes 1, 2 or 3 sticks from one heap. Who takes the last stick wins.

Flags: --items 1..
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(heaps: Row) -> Iterator[Row]:
    for i, heap in enumerate(heaps):
        for taken in (1, 2, 3):
            if taken <= heap:
                yield tuple(sorted(heaps[:i] + (heap - taken,) + heaps[i + 1 :]))
