"""Marbles (ICPC Brazil sub-regional 2018, B)

A turn moves one of several marbles like a queen toward cell 0,0. The first to put any
marble there wins.
"""

from lastmove import Input, solve

cases = "one"
samples = [("2\n1 3\n2 3\n", "Y\n"), ("1\n1 2\n", "N\n")]


def read(inp: Input) -> list[tuple[int, ...]]:
    marbles = []
    for _ in range(inp.int(1, 1000)):
        inp.eol()
        marbles.append(tuple(inp.ints(2, 1, 100)))
    return marbles


def answer(marbles: list[tuple[int, ...]]) -> str:
    return "Y" if solve("queen", piles=marbles, end="first-home").outcome == "win" else "N"
