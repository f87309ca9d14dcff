"""Unless every first move loses, play ends at 0, 1, 2 and so on, and the number of moves decides."""

from collections import Counter
from random import Random

SIZE = 100_000
MOST = 10**9


def solve(piles: list[int]) -> bool:
    counts = Counter(piles)
    repeats = len(piles) - len(counts)
    if repeats > 1 or any(count == 2 and (pile == 0 or pile - 1 in counts) for pile, count in counts.items()):
        return False
    return (sum(piles) - len(piles) * (len(piles) - 1) // 2) % 2 == 1


def steer(rng: Random, piles: list[int]) -> list[int]:
    distinct = list(dict.fromkeys(piles))
    return distinct[1:] + [rng.choice(distinct)]
