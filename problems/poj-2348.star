"""Euclid's Game (POJ 2348)

A turn subtracts a positive multiple of the smaller number from the larger, without going
below 0. Who makes a 0 wins.
"""

cases = "0 0"
samples = [("34 12\n15 24\n0 0\n", "Stan wins\nOllie wins\n")]

def read(inp):
    return inp.int(1, pow(2, 31) - 1), inp.int(1, pow(2, 31) - 1)

# Only the two smallest remainders matter: from any larger one, the opponent has this choice.
def moves(p):
    a, b = sorted(p)
    return [(a, rest) for rest in (b % a, b % a + a) if rest < b] if a else []

def answer(case):
    return "Stan wins" if solve(moves, piles=case).outcome == "win" else "Ollie wins"
