"""Board Game (CQOI 2013, Luogu P4576)

White moves one cell along a row or column, then Black one or two, and so on. Who lands on
the other's piece wins. The winner hurries, the loser stalls, and the moves are counted.
"""

from lastmove import Input, solve

cases = "one"
samples = [("2 1 1 2 2\n", "BLACK 2\n")]

WHITE_STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
BLACK_STEPS = WHITE_STEPS + [(2 * down, 2 * right) for down, right in WHITE_STEPS]


def read(inp: Input) -> tuple[int, int, int]:
    n = inp.int(2, 20)
    r1, c1, r2, c2 = inp.ints(4, 1, n, hard=True)
    inp.require((r1, c1) != (r2, c2), "the two cells must differ")
    return n, (r1 - 1) * n + c1 - 1, (r2 - 1) * n + c2 - 1


def targets(n: int, steps: list[tuple[int, int]]) -> list[list[int]]:
    """Returns, for each cell, the cells that one step reaches."""
    return [
        [(r + down) * n + c + right for down, right in steps if 0 <= r + down < n and 0 <= c + right < n]
        for r in range(n)
        for c in range(n)
    ]


def answer(case: tuple[int, int, int]) -> str:
    n, white, black = case
    reach = [targets(n, WHITE_STEPS), targets(n, BLACK_STEPS)]

    def moves(turn: int, own: int, other: int) -> list[tuple[int, int, int]]:
        """A position is who moves, the mover's cell and the other's cell."""
        return [(1 - turn, other, to) for to in reach[turn][own]] if own != other else []

    game = solve(moves, piles=(0, white, black), distance=True)
    if game.outcome == "draw":
        return "DRAW"
    winner = "WHITE" if game.outcome == "win" else "BLACK"
    return f"{winner} {game.distance}"
