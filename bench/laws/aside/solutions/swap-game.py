"""Lost when the first number is a least one."""

from random import Random

SIZE = 100_000
MOST = 10**9


def solve(numbers: list[int]) -> bool:
    return numbers[0] > min(numbers)


def steer(rng: Random, numbers: list[int]) -> list[int]:
    return [min(numbers) + rng.randint(-1, 1)] + numbers[1:]
