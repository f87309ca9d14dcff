"""John (HDU 1907)

Misère nim: a turn takes any amount from one pile, and who takes the last sweet loses.
"""

from lastmove import Input, solve

cases = "count"
max_cases = 474
samples = [("2\n3\n3 5 1\n1\n1\n", "John\nBrother\n")]


def read(inp: Input) -> tuple[int, ...]:
    count = inp.int(1, 47)
    inp.eol()
    return tuple(inp.ints(count, 1, 4747))


def answer(piles: tuple[int, ...]) -> str:
    return "John" if solve("nim", piles=piles, misere=True).outcome == "win" else "Brother"
