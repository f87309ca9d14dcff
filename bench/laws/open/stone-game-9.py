"""LeetCode 2029, Stone Game IX.

A move removes any one stone. Who brings the total value of all removed stones to a multiple of 3 loses.
If the stones run out before that, the second player wins.

Flags: --items 1.. --position "(p, 0)"
"""

from collections.abc import Iterator

State = tuple[tuple[int, ...], int]


def moves(state: State, side: int) -> Iterator[State]:
    stones, total = state
    for i, stone in enumerate(stones):
        if (total + stone) % 3 != 0:
            yield (stones[:i] + stones[i + 1 :], (total + stone) % 3)


def result(state: State, side: int) -> str | None:
    stones, total = state
    if stones:
        return None
    return "win" if side == 1 else "loss"
