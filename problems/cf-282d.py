"""Yet Another Number Game (Codeforces 282D)

There are one to three piles. A turn takes any amount from one pile, or the same amount
from every pile. Who cannot move loses.
"""

from lastmove import Input, solve

cases = "one"
samples = [("2\n1 1\n", "BitLGM\n"), ("2\n1 2\n", "BitAryo\n"), ("3\n1 2 1\n", "BitLGM\n")]


def read(inp: Input) -> tuple[int, ...]:
    count = inp.int(1, 3)
    inp.eol()
    return tuple(inp.ints(count, 0, 299))


def answer(piles: tuple[int, ...]) -> str:
    from_all = ",".join("1" for _ in piles)
    return "BitLGM" if solve(f"nim {from_all}*", piles=piles).outcome == "win" else "BitAryo"
