"""Taking Stones from Two Piles (HDU 2177)

Wythoff's game, with each pair of piles that a winning move leaves. The move that takes
from both piles comes first. The others may come in any order, and a pair may repeat.
"""

cases = "0 0"
samples = [("1 2\n5 8\n4 7\n2 2\n0 0\n", "0\n1\n4 7\n3 5\n0\n1\n0 0\n1 2\n")]

def read(inp):
    a = inp.int(0, 1000000)
    return a, inp.int(a, 1000000)

def winning_moves(case):
    """Returns the move from both piles, if it wins, and then the others, each as lines."""
    moves = solve("queen", piles=case, all=True).moves
    both = [tuple(sorted(m)) for m in moves if m[0] != case[0] and m[1] != case[1]]
    others = sorted(set([tuple(sorted(m)) for m in moves]) - set(both))
    return ["%d %d" % m for m in both], ["%d %d" % m for m in others]

def answer(case):
    both, others = winning_moves(case)
    return "\n".join(["1"] + both + others) if both or others else "0"

def accept(case, got):
    both, others = winning_moves(case)
    lines = [" ".join(line.split()) for line in got.splitlines()]
    if not both and not others:
        return lines == ["0"]
    return lines[:1 + len(both)] == ["1"] + both and set(lines[1:]) == set(both + others)
