"""Squares: a turn takes a square number of coins. Say who wins, and a winning move."""

import math

from lastmove import Input, solve

cases = "count"
max_cases = 10
label = "Case %d: "
samples = [("2\n2\n3\n", "Case 1: Second\nCase 2: First, leaving 2\n")]


def read(inp: Input) -> int:
    return inp.int(0, 10**2)


def moves(n: int) -> list[int]:
    return [n - root**2 for root in range(1, math.isqrt(n) + 1)]


def answer(n: int) -> str:
    game = solve(moves, piles=n)
    return f"First, leaving {game.best}" if game.outcome == "win" else "Second"
