"""Codeforces 1472D, Even-Odd Game.

A move takes any one number. The first player scores it if it is even, and the second if it is odd.
The higher total wins.

Flags: --items 1.. --value outcome
"""

from collections.abc import Iterator

from lastmove import Move, move

Row = tuple[int, ...]
scored = True


def moves(numbers: Row, side: int) -> Iterator[Move]:
    for i, number in enumerate(numbers):
        yield move(numbers[:i] + numbers[i + 1 :], gain=number if number % 2 == side else 0)
