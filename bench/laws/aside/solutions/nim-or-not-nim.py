"""As nim, with the values of 4k + 3 and 4k + 4 exchanged."""

from functools import reduce
from operator import xor

SIZE = 10**6
MOST = 2**31 - 1


def solve(heaps: list[int]) -> int:
    return reduce(xor, [heap + (-1, 0, 0, 1)[heap % 4] for heap in heaps])
