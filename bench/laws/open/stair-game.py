"""CSES 1099, Stair Game.

The items count the balls on each stair, from the lowest. A move carries some balls from one stair to the next below.
Who cannot move loses.

Flags: --items 0..
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(stairs: Row) -> Iterator[Row]:
    for i in range(1, len(stairs)):
        for carried in range(1, stairs[i] + 1):
            after = list(stairs)
            after[i] -= carried
            after[i - 1] += carried
            yield tuple(after)
