"""Game (JSOI 2009, Luogu P4055)

The first player puts a token on a free cell of a maze. Then the players take turns moving
it to an edge neighbour that it has never stood on. Every winning placement is asked.
"""

from lastmove import Input, solve

cases = "one"
samples = [("3 3\n.##\n...\n#.#\n", "WIN\n2 3\n3 2\n")]


def read(inp: Input) -> list[str]:
    rows, cols = inp.int(1, 100), inp.int(1, 100)
    inp.eol()
    return inp.grid(rows, cols, ".#")


def answer(maze: list[str]) -> str:
    starts = solve("trail", map=maze, all=True).moves
    return "WIN\n" + "\n".join(f"{row} {col}" for row, col in starts) if starts else "LOSE"
