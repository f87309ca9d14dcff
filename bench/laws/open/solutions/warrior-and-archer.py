"""The distance is the least between two points that lie half of the sorted list apart."""

SIZE = 200_000
MOST = 10**9


def solve(points: list[int]) -> int:
    ordered = sorted(points)
    return -min(far - near for near, far in zip(ordered, ordered[len(points) // 2 :]))
