"""Taking Stones (POJ 1067, HDU 1527)

Wythoff's game: a turn takes any amount from one of two piles, or the same amount from
both. Who takes the last stone wins.
"""

from lastmove import Input, solve

cases = "eof"
samples = [("2 1\n8 4\n4 7\n", "0\n1\n0\n")]


def read(inp: Input) -> tuple[int, int]:
    return inp.int(0, 10**9), inp.int(0, 10**9)


def answer(piles: tuple[int, int]) -> str:
    return "1" if solve("queen", piles=piles).outcome == "win" else "0"
