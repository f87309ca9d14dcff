"""With evenly many multiples of 3, both other remainders must occur. Otherwise their counts must differ by over 2."""

from collections import Counter
from random import Random

SIZE = 100_000
MOST = 10_000


def solve(stones: list[int]) -> bool:
    counts = Counter(stone % 3 for stone in stones)
    if counts[0] % 2 == 0:
        return counts[1] > 0 and counts[2] > 0
    return abs(counts[1] - counts[2]) > 2


def steer(rng: Random, stones: list[int]) -> list[int]:
    cycle = rng.choice([(0, 1), (0, 2), (0, 1, 2), (1, 2, 0, 1, 2)])
    return [stone // 3 * 3 + cycle[i % len(cycle)] or 3 for i, stone in enumerate(stones)]
