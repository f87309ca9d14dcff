"""Codeforces 1396B, Stoned Game.

A move takes one stone from a pile, but not from the pile of the move before. Who cannot move loses.

Flags: --items 1.. --position "(p, -1)"
"""

from collections.abc import Iterator

State = tuple[tuple[int, ...], int]


def moves(state: State) -> Iterator[State]:
    piles, last = state
    for i, pile in enumerate(piles):
        if pile > 0 and i != last:
            yield (piles[:i] + (pile - 1,) + piles[i + 1 :], i)
