"""Each takes the largest number left, whoever would score it."""

SIZE = 200_000
MOST = 10**9


def solve(numbers: list[int]) -> bool | None:
    ordered = sorted(numbers, reverse=True)
    lead = sum(n for n in ordered[::2] if n % 2 == 0) - sum(n for n in ordered[1::2] if n % 2 == 1)
    return None if lead == 0 else lead > 0
