"""LeetCode 810, Chalkboard XOR Game.

A move erases one number. Who starts a turn with numbers whose XOR is 0, or with none, wins.

Flags: --items 0..
"""

Row = tuple[int, ...]


def moves(numbers: Row) -> list[Row]:
    return [numbers[:i] + numbers[i + 1 :] for i in range(len(numbers))]


def result(numbers: Row) -> str | None:
    total = 0
    for number in numbers:
        total ^= number
    return "win" if total == 0 else None
