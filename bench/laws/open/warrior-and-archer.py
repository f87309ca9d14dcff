"""Codeforces 594A, Warrior and Archer.

There are evenly many distinct points on a line. A move strikes one out, until two are left. The first player wants
them close, and the second far apart. So the first player scores minus their distance.

Flags: --items 0.. --where "len(p) % 2 == 0 and len(set(p)) == len(p)" --value score
"""

Row = tuple[int, ...]
scored = True


def moves(points: Row) -> list[Row]:
    return [points[:i] + points[i + 1 :] for i in range(len(points))]


def result(points: Row) -> int | None:
    return -abs(points[0] - points[1]) if len(points) == 2 else None
