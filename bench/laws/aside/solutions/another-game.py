"""Won when some heap is odd."""

from random import Random

SIZE = 200_000
MOST = 10**9


def solve(heaps: list[int]) -> bool:
    return any(heap % 2 == 1 for heap in heaps)


def steer(rng: Random, heaps: list[int]) -> list[int]:
    return [heap + heap % 2 for heap in heaps]
