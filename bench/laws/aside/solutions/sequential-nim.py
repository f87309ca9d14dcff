"""Who first meets a pile above 1 wins. With no such pile, the number of piles decides."""

from random import Random

SIZE = 100_000
MOST = 10**9


def solve(piles: list[int]) -> bool:
    for i, pile in enumerate(piles):
        if pile > 1:
            return i % 2 == 0
    return len(piles) % 2 == 1


def steer(rng: Random, piles: list[int]) -> list[int]:
    ones = rng.randint(0, len(piles))
    return [1] * ones + piles[ones:]
