"""Nim on every second stair."""

from functools import reduce
from operator import xor
from random import Random

SIZE = 200_000
MOST = 10**9


def solve(stairs: list[int]) -> bool:
    return reduce(xor, stairs[1::2], 0) != 0


def steer(rng: Random, stairs: list[int]) -> list[int]:
    return stairs[:1] + [reduce(xor, stairs[3::2], 0)] + stairs[2:]
