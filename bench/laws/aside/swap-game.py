"""Codeforces 1747C, Swap Game.

Who finds the first number at 0 loses. Otherwise a move lowers it by 1 and swaps it with any other.

Flags: --items 1.. --where "len(p) >= 2"
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(numbers: Row) -> Iterator[Row]:
    if numbers[0] > 0:
        for i in range(1, len(numbers)):
            after = list(numbers)
            after[0], after[i] = after[i], after[0] - 1
            yield tuple(after)
