"""A vertex is worth the XOR, over its children, of their worth plus 1."""

SIZE = 100_000


def solve(parents: list[int]) -> int:
    worth = [0] * len(parents)
    for child in range(len(parents) - 1, 0, -1):
        worth[parents[child]] ^= worth[child] + 1
    return worth[0]
