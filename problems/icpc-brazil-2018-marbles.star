"""Marbles (ICPC Brazil sub-regional 2018, B)

A turn moves one of several marbles like a queen toward cell 0,0. The first to put any
marble there wins.
"""

cases = "one"
samples = [("2\n1 3\n2 3\n", "Y\n"), ("1\n1 2\n", "N\n")]

def read(inp):
    count = inp.int(1, 1000)
    marbles = []
    for _ in range(count):
        inp.eol()
        marbles.append(tuple(inp.ints(2, 1, 100)))
    return marbles

def answer(marbles):
    return "Y" if solve("queen", piles=marbles, end="first-home").outcome == "win" else "N"
