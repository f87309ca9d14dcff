"""Stone Game 4 (Baekjoon 9658)

A turn takes 1, 3 or 4 stones from one pile. Who takes the last stone loses.
"""

from lastmove import Input, solve

cases = "one"
samples = [("6\n", "SK\n")]


def read(inp: Input) -> int:
    return inp.int(1, 1000)


def answer(n: int) -> str:
    return "SK" if solve("1 3 4", piles=n, misere=True).outcome == "win" else "CY"
