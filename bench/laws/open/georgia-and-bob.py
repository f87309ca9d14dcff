"""POJ 1704, Georgia and Bob.

The items are the distinct squares of some chessmen on a strip that starts at 1. A move slides one to the left,
neither onto nor over another. Who cannot move loses.

Flags: --items 1.. --where "len(set(p)) == len(p)"
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(squares: Row) -> Iterator[Row]:
    men = sorted(squares)
    for i, square in enumerate(men):
        before = men[i - 1] if i > 0 else 0
        for to in range(before + 1, square):
            yield tuple(men[:i] + [to] + men[i + 1 :])
