"""Brave Game (HDU 1846)

A turn takes 1 to m stones from a pile of n. Who takes the last stone wins.
"""

from lastmove import Input, solve

cases = "count"
max_cases = 100
samples = [("2\n23 2\n4 3\n", "first\nsecond\n")]


def read(inp: Input) -> tuple[int, int]:
    return inp.int(1, 1000), inp.int(1, 1000)


def answer(case: tuple[int, int]) -> str:
    n, m = case
    return "first" if solve(f"1..{m}", piles=n).outcome == "win" else "second"
