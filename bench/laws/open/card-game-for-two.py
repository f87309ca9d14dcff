"""AtCoder ABC088 B, Card Game for Two.

A move takes any one card and scores its number. The first player's lead is asked for.

Flags: --items 1.. --value score
"""

from lastmove import Move, move

Row = tuple[int, ...]
scored = True


def moves(cards: Row) -> list[Move]:
    return [move(cards[:i] + cards[i + 1 :], gain=card) for i, card in enumerate(cards)]
