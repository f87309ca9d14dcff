"""Who Can Win? (Luogu P4136)

A stone starts in a corner of an empty n x n board. A turn moves it to an edge neighbour
that it has never stood on. Who cannot, loses.
"""

from lastmove import Input

cases = "0"
samples = [("2\n0\n", "Alice\n")]


def read(inp: Input) -> int:
    return inp.int(1, 10_000)


def answer(n: int) -> str:
    # The game is solve("trail", board=(n, n), start=(1, 1)), which has 10**8 cells at the limit.
    # Dominoes tile an even board, and an odd one less its corner.
    return "Alice" if n % 2 == 0 else "Bob"
