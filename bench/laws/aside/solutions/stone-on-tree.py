"""A vertex is won when some child is lost."""

SIZE = 200_000


def solve(parents: list[int]) -> bool:
    won = [False] * len(parents)
    for child in range(len(parents) - 1, 0, -1):
        won[parents[child]] |= not won[child]
    return won[0]
