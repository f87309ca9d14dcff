"""Stone Game 4 (Baekjoon 9658)

A turn takes 1, 3 or 4 stones from one pile. Who takes the last stone loses.
"""

cases = "one"
samples = [("6\n", "SK\n")]

def read(inp):
    return inp.int(1, 1000)

def answer(n):
    return "SK" if solve("1 3 4", piles=(n,), misere=True).outcome == "win" else "CY"
