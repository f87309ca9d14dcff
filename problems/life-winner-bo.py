"""Life Winner Bo (HDU 5754)

A king, rook, knight or queen starts on cell 1,1 and moves only right and down. Who
brings it to the far corner wins. A knight that is stuck elsewhere makes a draw.
"""

from lastmove import Input, solve

cases = "count"
max_cases = 1000
samples = [("4\n1 5 5\n2 5 5\n3 5 5\n4 5 5\n", "G\nG\nD\nB\n")]

PIECES = {1: "king", 2: "rook", 3: "knight", 4: "queen"}
VERDICTS = {"win": "B", "loss": "G", "draw": "D"}


def read(inp: Input) -> tuple[str, int, int]:
    return PIECES[inp.int(1, 4, hard=True)], inp.int(2, 1000), inp.int(2, 1000)


def answer(case: tuple[str, int, int]) -> str:
    piece, rows, cols = case
    return VERDICTS[solve(piece, board=(rows, cols), stuck="draw").outcome]
