"""Who has more cells wins. With as many, each alternating stretch is a row of Dawson's Kayles, of period 34."""

from functools import cache, reduce
from itertools import pairwise
from operator import xor
from random import Random

SIZE = 500_000


@cache
def grundy(length: int) -> int:
    if length >= 136:
        return grundy(102 + length % 34)
    reached = {grundy(left) ^ grundy(length - 2 - left) for left in range(length - 1)}
    return min(set(range(length + 1)) - reached)


def solve(cells: str) -> bool:
    lead = cells.count("R") - cells.count("B")
    if lead != 0:
        return lead > 0
    cuts = [0] + [i for i in range(1, len(cells)) if cells[i] == cells[i - 1]] + [len(cells)]
    return reduce(xor, [grundy(end - start) for start, end in pairwise(cuts)]) != 0


def steer(rng: Random, cells: str) -> str:
    half = cells[: len(cells) // 2]
    return half + "".join("B" if cell == "R" else "R" for cell in rng.sample(half, len(half)))
