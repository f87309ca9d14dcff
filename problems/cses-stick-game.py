"""Stick Game (CSES 1729)

A turn takes one of the given amounts from a heap, and who takes the last stick wins.
Every heap from 1 to n is asked.
"""

from lastmove import Input, table

cases = "one"
samples = [("10 3\n1 3 4\n", "WLWWWWLWLW\n")]


def read(inp: Input) -> tuple[int, list[int]]:
    n = inp.int(1, 10**6)
    count = inp.int(1, min(n, 100))
    inp.eol()
    return n, inp.ints(count, 1, n, distinct=True, holding=1)


def answer(case: tuple[int, list[int]]) -> str:
    n, amounts = case
    return "".join(table(amounts, piles=n).values[0][1:])
