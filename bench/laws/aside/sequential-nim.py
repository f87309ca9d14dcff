"""Codeforces 1382B, Sequential Nim.

A move takes one or more stones from the first pile that has any. Who cannot move loses.

Flags: --items 1..
"""

Row = tuple[int, ...]


def moves(piles: Row) -> list[Row]:
    if not piles:
        return []
    return [piles[1:]] + [(left,) + piles[1:] for left in range(1, piles[0])]
