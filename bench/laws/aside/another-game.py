"""CSES 2208, Another Game.

A move chooses one or more heaps that have coins, and takes one coin from each. Who takes the last coin wins.

Flags: --items 1..
"""

from collections.abc import Iterator
from itertools import product

Row = tuple[int, ...]


def moves(heaps: Row) -> Iterator[Row]:
    for taken in product((0, 1), repeat=len(heaps)):
        if any(taken):
            yield tuple(sorted(heap - t for heap, t in zip(heaps, taken) if heap > t))
