"""Stones (AtCoder Educational DP Contest, K)

A turn takes one of the given amounts from a pile of stones. Who cannot, loses.
"""

from lastmove import Input, solve

cases = "one"
samples = [("2 4\n2 3\n", "First\n"), ("2 5\n2 3\n", "Second\n")]


def read(inp: Input) -> tuple[int, list[int]]:
    count = inp.int(1, 100)
    stones = inp.int(count, 10**5)
    inp.eol()
    return stones, inp.ints(count, 1, stones, distinct=True, sorted=True)


def answer(case: tuple[int, list[int]]) -> str:
    stones, amounts = case
    return "First" if solve(amounts, piles=stones).outcome == "win" else "Second"
