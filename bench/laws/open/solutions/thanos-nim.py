"""Lost when more than half of the piles are least ones."""

from random import Random

SIZE = 50
MOST = 50


def solve(piles: list[int]) -> bool:
    return 2 * piles.count(min(piles)) <= len(piles)


def steer(rng: Random, piles: list[int]) -> list[int]:
    least, count = min(piles), len(piles) // 2 + rng.randint(0, 1)
    return rng.sample([least] * count + [pile + 1 for pile in piles[count:]], len(piles))
