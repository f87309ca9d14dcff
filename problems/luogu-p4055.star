"""Game (JSOI 2009, Luogu P4055)

The first player puts a token on a free cell of a maze. Then the players take turns moving
it to an edge neighbour that it has never stood on. Every winning placement is asked.
"""

cases = "one"
samples = [("3 3\n.##\n...\n#.#\n", "WIN\n2 3\n3 2\n")]

def read(inp):
    rows, cols = inp.int(1, 100), inp.int(1, 100)
    inp.eol()
    return inp.grid(rows, cols, ".#")

def answer(case):
    starts = solve("trail", map=case, all=True).moves
    return "\n".join(["WIN"] + ["%d %d" % cell for cell in starts]) if starts else "LOSE"
