"""HDU 3032, Nim or not Nim? (Lasker's nim).

A move takes one or more objects from a heap, or parts a heap into two. Who takes the last object wins.
The Grundy value is asked for.

Flags: --items 1.. --value grundy
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(heaps: Row) -> Iterator[Row]:
    for i, heap in enumerate(heaps):
        others = heaps[:i] + heaps[i + 1 :]
        yield others
        for left in range(1, heap):
            yield tuple(sorted(others + (left,)))
            yield tuple(sorted(others + (left, heap - left)))
