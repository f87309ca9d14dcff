"""S-Nim (POJ 2960)

A turn takes one of the given amounts from one of several heaps. Who cannot, loses. A
case asks about several positions, with the same amounts.
"""

cases = "0"
samples = [("2 2 5\n3\n2 5 12\n3 2 4 7\n4 2 3 7 12\n5 1 2 3 4 5\n3\n2 5 12\n3 2 4 7\n4 2 3 7 12\n0\n", "LWW\nWWL\n")]

def read_line(inp, lo):
    numbers = inp.ints(inp.int(1, 100), lo, 10000)
    inp.eol()
    return numbers

def read(inp):
    amounts = read_line(inp, 1)
    count = inp.int(1, 100)
    inp.eol()
    return amounts, [read_line(inp, 0) for _ in range(count)]

def answer(case):
    amounts, positions = case
    outcomes = [solve(amounts, piles=[(h,) for h in heaps]).outcome for heaps in positions]
    return "".join(["W" if outcome == "win" else "L" for outcome in outcomes])
