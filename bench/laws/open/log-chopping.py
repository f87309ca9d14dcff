"""Codeforces 1672A, Log Chopping.

A move chops one log into two of whole, positive lengths. Who cannot move loses.

Flags: --items 1..
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(logs: Row) -> Iterator[Row]:
    for i, length in enumerate(logs):
        for piece in range(1, length // 2 + 1):
            yield tuple(sorted(logs[:i] + (piece, length - piece) + logs[i + 1 :]))
