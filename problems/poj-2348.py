"""Euclid's Game (POJ 2348)

A turn subtracts a positive multiple of the smaller number from the larger, without going
below 0. Who makes a 0 wins.
"""

from collections.abc import Iterator

from lastmove import Input, solve

cases = "0 0"
samples = [("34 12\n15 24\n0 0\n", "Stan wins\nOllie wins\n")]


def read(inp: Input) -> tuple[int, int]:
    return inp.int(1, 2**31 - 1), inp.int(1, 2**31 - 1)


def moves(a: int, b: int) -> Iterator[tuple[int, int]]:
    """Only the two smallest remainders matter: from any larger one, the opponent has this choice."""
    if a > b:
        a, b = b, a
    if a > 0:
        yield a, b % a
        if b >= 2 * a:
            yield a, b % a + a


def answer(piles: tuple[int, int]) -> str:
    return "Stan wins" if solve(moves, piles=piles).outcome == "win" else "Ollie wins"
