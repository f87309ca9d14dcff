"""Stick Game (CSES 1729)

A turn takes one of the given amounts from a heap, and who takes the last stick wins.
Every heap from 1 to n is asked.
"""

cases = "one"
samples = [("10 3\n1 3 4\n", "WLWWWWLWLW\n")]

def read(inp):
    n = inp.int(1, 1000000)
    count = inp.int(1, min(n, 100))
    inp.eol()
    return n, inp.ints(count, 1, n, distinct=True, holding=1)

def answer(case):
    n, amounts = case
    return "".join(table(amounts, piles=(n,)).values[0][1:])
