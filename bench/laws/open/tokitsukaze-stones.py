"""Codeforces 1190B, Tokitsukaze, CSL and Stone Game.

A move takes one stone from a pile. A player loses who has no stone to take, or who leaves two equal piles, even
empty ones.

Flags: --items 0..
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(piles: Row) -> Iterator[Row]:
    for i, pile in enumerate(piles):
        after = piles[:i] + (pile - 1,) + piles[i + 1 :]
        if pile > 0 and len(set(after)) == len(after):
            yield tuple(sorted(after))
