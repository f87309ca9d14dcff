"""Won when the root is a leaf already, or the vertices are evenly many."""

SIZE = 1000


def solve(parents: list[int]) -> bool:
    return parents.count(0) <= 1 or len(parents) % 2 == 0
