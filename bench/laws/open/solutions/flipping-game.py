"""Every move flips the last cell, so that decides."""

SIZE = 10_000
MOST = 1


def solve(grid: list[list[int]]) -> bool:
    return grid[-1][-1] == 1
