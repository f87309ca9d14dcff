"""Won when the rising run from either end has an odd length."""

from random import Random

SIZE = 200_000
MOST = 10**9


def rise(numbers: list[int]) -> int:
    length = 1
    while length < len(numbers) and numbers[length] > numbers[length - 1]:
        length += 1
    return length


def solve(numbers: list[int]) -> bool:
    return rise(numbers) % 2 == 1 or rise(numbers[::-1]) % 2 == 1


def steer(rng: Random, numbers: list[int]) -> list[int]:
    left, right = sorted(rng.randint(0, len(numbers)) for _ in range(2))
    return sorted(numbers[:left]) + numbers[left:right] + sorted(numbers[right:], reverse=True)
