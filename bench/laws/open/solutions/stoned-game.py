"""Won when one pile holds more than half of the stones, or their number is odd."""

from random import Random

SIZE = 100
MOST = 100


def solve(piles: list[int]) -> bool:
    return 2 * max(piles) > sum(piles) or sum(piles) % 2 == 1


def steer(rng: Random, piles: list[int]) -> list[int]:
    piles[rng.randrange(len(piles))] = 0
    return [pile or sum(piles) + rng.randint(-2, 2) for pile in piles]
