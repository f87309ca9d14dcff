"""The number of chops is fixed."""

SIZE = 50
MOST = 50


def solve(logs: list[int]) -> bool:
    return (sum(logs) - len(logs)) % 2 == 1
