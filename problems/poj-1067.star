"""Taking Stones (POJ 1067, HDU 1527)

Wythoff's game: a turn takes any amount from one of two piles, or the same amount from
both. Who takes the last stone wins.
"""

cases = "eof"
samples = [("2 1\n8 4\n4 7\n", "0\n1\n0\n")]

def read(inp):
    return inp.int(0, pow(10, 9)), inp.int(0, pow(10, 9))

def answer(case):
    return "1" if solve("queen", piles=case).outcome == "win" else "0"
