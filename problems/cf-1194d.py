"""1-2-K Game (Codeforces 1194D)

A turn moves a chip 1, 2 or k cells toward cell 0, and never past it. Who cannot, loses.
"""

from lastmove import Input, solve

cases = "count"
max_cases = 100
samples = [("4\n0 3\n3 3\n3 4\n4 4\n", "Bob\nAlice\nBob\nAlice\n")]


def read(inp: Input) -> tuple[int, int]:
    n, k = inp.int(0, 10**9), inp.int(3, 10**9)
    inp.require(k > 0, "k must be positive")
    return n, k


def answer(case: tuple[int, int]) -> str:
    n, k = case
    return "Alice" if solve(f"1 2 {k}", piles=n).outcome == "win" else "Bob"
