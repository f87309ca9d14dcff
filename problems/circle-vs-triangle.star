"""Circle vs Triangle (ACdream)

Alice marks any free cell of a map. Then Bob and Alice take turns marking a free,
unmarked cell that shares an edge with the last mark. Who cannot, loses.
"""

cases = "eof"
samples = [("3 3\n***\n***\n...\n3 3\n***\n**.\n...\n", "Alice\nBob\n")]

def read(inp):
    rows, cols = inp.int(1, 5), inp.int(1, 5)
    inp.eol()
    return inp.grid(rows, cols, ".*")

def answer(case):
    return "Alice" if solve("trail", map=case).outcome == "win" else "Bob"
