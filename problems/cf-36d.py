"""New Game with a Chess Piece (Codeforces 36D)

A piece starts in the top left corner. A turn moves it one cell right, one cell down, or
k cells diagonally. Who cannot move loses. All the boards of a file share k.
"""

from lastmove import Input, solve

cases = "one"
files = ("input.txt", "output.txt")
samples = [("10 2\n1 1\n1 2\n2 1\n2 2\n1 3\n2 3\n3 1\n3 2\n3 3\n4 3\n", "-\n+\n+\n-\n-\n+\n-\n+\n+\n+\n")]


def read(inp: Input) -> tuple[int, list[tuple[int, int]]]:
    count, k = inp.int(1, 20), inp.int(1, 10**9)
    inp.eol()
    boards = []
    for _ in range(count):
        n, m = inp.int(1, 10**9), inp.int(1, 10**9)
        inp.require(min(k, n, m) > 0, "k, n and m must be positive")
        inp.eol()
        boards.append((n, m))
    return k, boards


def wins(k: int, board: tuple[int, int]) -> bool:
    return solve(f"wazir {k},{k}", board=board).outcome == "win"


def answer(case: tuple[int, list[tuple[int, int]]]) -> str:
    k, boards = case
    return "\n".join("+" if wins(k, board) else "-" for board in boards)
