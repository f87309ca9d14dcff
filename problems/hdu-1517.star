"""A Multiplication Game (HDU 1517, POJ 2505)

A number starts at 1, and a turn multiplies it by 2 to 9. The first to make it n or more wins.
"""

cases = "eof"
samples = [("162\n17\n34012226\n", "Stan wins.\nOllie wins.\nStan wins.\n")]

def read(inp):
    return inp.int(2, 4294967294)

# A position is the factor that is still missing.
def moves(p):
    return [((p[0] + k - 1) // k,) for k in range(2, 10)] if p[0] > 1 else []

def answer(n):
    return "Stan wins." if solve(moves, piles=(n,)).outcome == "win" else "Ollie wins."
