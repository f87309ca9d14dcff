"""Circle vs Triangle (ACdream)

Alice marks any free cell of a map. Then Bob and Alice take turns marking a free,
unmarked cell that shares an edge with the last mark. Who cannot, loses.
"""

from lastmove import Input, solve

cases = "eof"
samples = [("3 3\n***\n***\n...\n3 3\n***\n**.\n...\n", "Alice\nBob\n")]


def read(inp: Input) -> list[str]:
    rows, cols = inp.int(1, 5), inp.int(1, 5)
    inp.eol()
    return inp.grid(rows, cols, ".*")


def answer(grid: list[str]) -> str:
    return "Alice" if solve("trail", map=grid).outcome == "win" else "Bob"
