"""Each takes the largest card left."""

SIZE = 100
MOST = 100


def solve(cards: list[int]) -> int:
    ordered = sorted(cards, reverse=True)
    return sum(ordered[::2]) - sum(ordered[1::2])
