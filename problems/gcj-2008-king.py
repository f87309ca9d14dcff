"""King (Google Code Jam 2008, Americas semifinal)

A turn moves a king to one of its eight neighbours that is not burned, and that it has
never stood on. Who cannot, loses.
"""

from lastmove import Input, solve

cases = "count"
max_cases = 100
label = "Case #%d: "
samples = [("2\n2 2\nK.\n.#\n4 2\nK#\n.#\n.#\n.#\n", "Case #1: B\nCase #2: A\n")]


def read(inp: Input) -> list[str]:
    rows, cols = inp.int(1, 15), inp.int(1, 15)
    inp.eol()
    return inp.grid(rows, cols, ".#", once="K")


def answer(grid: list[str]) -> str:
    return "A" if solve("trail", map=grid, step="king").outcome == "win" else "B"
