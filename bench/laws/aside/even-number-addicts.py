"""Codeforces 1738C, Even Number Addicts.

A move takes any one number. When none is left, the first player wins if the numbers that she took have an even sum.
The contest has negative numbers too.

Flags: --items 0.. --position "(p, 0)"
"""

from collections.abc import Iterator

State = tuple[tuple[int, ...], int]


def moves(state: State, side: int) -> Iterator[State]:
    numbers, parity = state
    for i, number in enumerate(numbers):
        yield (numbers[:i] + numbers[i + 1 :], (parity + number) % 2 if side == 0 else parity)


def result(state: State, side: int) -> str | None:
    numbers, parity = state
    if numbers:
        return None
    return "win" if parity == side else "loss"
