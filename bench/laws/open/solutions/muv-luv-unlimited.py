"""Won when the bare chain that ends in some leaf has oddly many vertices."""

from collections import Counter

SIZE = 10**6


def solve(parents: list[int]) -> bool:
    children = Counter(parents[1:])
    chain = [1] * len(parents)
    for child in range(1, len(parents)):
        if children[parents[child]] == 1:
            chain[child] = chain[parents[child]] + 1
    return any(length % 2 == 1 and children[vertex] == 0 for vertex, length in enumerate(chain))
