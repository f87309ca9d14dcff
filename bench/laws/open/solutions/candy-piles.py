"""Follow the diagonal of the sorted piles to its last cell. Won when either arm from there is odd."""

SIZE = 100_000
MOST = 10**9


def solve(piles: list[int]) -> bool:
    ordered = sorted(piles, reverse=True)
    corner = sum(pile > i for i, pile in enumerate(ordered)) - 1
    up = ordered[corner] - corner - 1
    along = sum(pile > corner for pile in ordered[corner + 1 :])
    return up % 2 == 1 or along % 2 == 1
