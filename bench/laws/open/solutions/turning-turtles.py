"""The XOR of the places of the heads, counted from 1."""

from functools import reduce
from operator import xor

SIZE = 100_000


def solve(coins: str) -> int:
    return reduce(xor, [place for place, coin in enumerate(coins, 1) if coin == "H"], 0)
