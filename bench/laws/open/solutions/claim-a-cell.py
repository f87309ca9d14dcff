"""Play lasts until the empty rows or the empty columns run out."""

SIZE = 2500
MOST = 1


def solve(grid: list[list[int]]) -> bool:
    rows = sum(not any(row) for row in grid)
    columns = sum(not any(column) for column in zip(*grid))
    return min(rows, columns) % 2 == 1
