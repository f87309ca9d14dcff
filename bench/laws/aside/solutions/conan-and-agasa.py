"""Won when some number occurs an odd number of times."""

from collections import Counter

SIZE = 100_000
MOST = 100_000


def solve(cards: list[int]) -> bool:
    return any(count % 2 == 1 for count in Counter(cards).values())
