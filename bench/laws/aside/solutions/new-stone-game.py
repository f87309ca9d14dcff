"""Lost when the piles form equal pairs."""

SIZE = 10
MOST = 100


def solve(piles: list[int]) -> bool:
    ordered = sorted(piles)
    return ordered[::2] != ordered[1::2]
