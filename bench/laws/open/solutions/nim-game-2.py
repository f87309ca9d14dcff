"""Won unless the XOR of the heaps' remainders by 4 is 0."""

from functools import reduce
from operator import xor

SIZE = 200_000
MOST = 10**9


def solve(heaps: list[int]) -> bool:
    return reduce(xor, [heap % 4 for heap in heaps]) != 0
