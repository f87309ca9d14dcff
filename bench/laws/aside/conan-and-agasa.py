"""Codeforces 914B, Conan and Agasa play a Card Game.

A move removes one card, and with it every card of a smaller number. Who cannot move loses.

Flags: --items 1..
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def moves(cards: Row) -> Iterator[Row]:
    for i, card in enumerate(cards):
        yield tuple(sorted(other for other in cards[:i] + cards[i + 1 :] if other >= card))
