"""Berlekamp, Conway and Guy, Winning Ways, chapter 14: Turning Turtles.

A move turns a coin from heads to tails, and may also turn over one coin to its left. Who cannot move loses.
The Grundy value is asked for.

Flags: --letters HT --value grundy
"""

from collections.abc import Iterator


def turned(coins: str, i: int) -> str:
    return coins[:i] + ("T" if coins[i] == "H" else "H") + coins[i + 1 :]


def moves(coins: str) -> Iterator[str]:
    for i, coin in enumerate(coins):
        if coin == "H":
            after = turned(coins, i)
            yield after
            for j in range(i):
                yield turned(after, j)
