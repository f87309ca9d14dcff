"""Codeforces 1600E, Array Game.

A move takes the number at either end, which must be larger than the one taken before. Who cannot move loses.

Flags: --items 0.. --position "(p, -1)"
"""

from collections.abc import Iterator

State = tuple[tuple[int, ...], int]


def moves(state: State) -> Iterator[State]:
    numbers, last = state
    if numbers and numbers[0] > last:
        yield (numbers[1:], numbers[0])
    if numbers and numbers[-1] > last:
        yield (numbers[:-1], numbers[-1])
