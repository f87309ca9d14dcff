"""Won when AAA occurs more often than BBB."""

from collections import Counter

SIZE = 100_000


def solve(word: str) -> bool:
    triples = Counter(word[i : i + 3] for i in range(len(word)))
    return triples["AAA"] > triples["BBB"]
