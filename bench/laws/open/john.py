"""POJ 3480, John.

The items count the sweets of each colour. A move eats one or more of one colour. Who eats the last sweet loses.

Flags: --items 1.. --misere
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(sweets: Row) -> Iterator[Row]:
    for i, count in enumerate(sweets):
        for left in range(count):
            yield tuple(sorted(sweets[:i] + (left,) + sweets[i + 1 :]))
