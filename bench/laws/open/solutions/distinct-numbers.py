"""Won when the two largest are not neighbours, or the free numbers below them are oddly many."""

from random import Random

SIZE = 300_000
MOST = 10**9


def solve(numbers: list[int]) -> bool:
    return numbers[-1] - numbers[-2] > 1 or (numbers[-1] + 1 - len(numbers)) % 2 == 1


def steer(rng: Random, numbers: list[int]) -> list[int]:
    return sorted(set(numbers[1:])) + [max(numbers) + rng.choice([1, 1, 2])]
