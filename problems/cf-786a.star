"""Berzerk (Codeforces 786A)

Rick and Morty take turns moving a monster around a ring of cells, each by a length from
their own set. Who lands it on cell 1 wins, and endless play is a draw.
"""

cases = "one"
samples = [
    ("5\n2 3 2\n3 1 2 3\n", "Lose Win Win Loop\nLoop Win Win Win\n"),
    ("8\n4 6 2 3 4\n2 3 6\n", "Win Win Win Win Win Win Win\nLose Win Lose Lose Win Lose Lose\n"),
]

WORDS = {"W": "Win", "L": "Lose", "D": "Loop"}

def read(inp):
    n = inp.int(2, 7000)
    lengths = []
    for _ in range(2):
        inp.eol()
        lengths.append(inp.ints(inp.int(1, n - 1), 1, n - 1, distinct=True))
    return n, lengths

def answer(case):
    n, lengths = case
    winning = [set([(-length) % n for length in own]) for own in lengths]

    # A position is (who moves, cell - 1). A win in one move need not list the others.
    def moves(p):
        turn, cell = p
        if cell in winning[turn]:
            return [(1 - turn, 0)]
        return [(1 - turn, (cell + length) % n) for length in lengths[turn]]

    rows = table(moves, result=lambda p: "loss" if p[1] == 0 else None, piles=(1, n - 1)).values
    return "\n".join([" ".join([WORDS[value] for value in row[1:]]) for row in rows])
