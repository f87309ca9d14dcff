"""Won when the letters with an odd count are none, or oddly many."""

from collections import Counter

SIZE = 1000


def solve(word: str) -> bool:
    unpaired = sum(count % 2 for count in Counter(word).values())
    return unpaired == 0 or unpaired % 2 == 1
