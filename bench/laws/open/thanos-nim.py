"""Codeforces 1147C, Thanos Nim.

There are evenly many piles. A move chooses exactly half of them, none empty, and takes one or more stones from each,
not necessarily as many. Who cannot move loses.

Flags: --items 1.. --where "len(p) % 2 == 0"
"""

from collections.abc import Iterator
from itertools import combinations, product

Row = tuple[int, ...]


def moves(piles: Row) -> Iterator[Row]:
    for chosen in combinations(range(len(piles)), len(piles) // 2):
        choices = [range(pile) if i in chosen else range(pile, pile + 1) for i, pile in enumerate(piles)]
        for after in product(*choices):
            yield tuple(sorted(after))
