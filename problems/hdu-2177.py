"""Taking Stones from Two Piles (HDU 2177)

Wythoff's game, with each pair of piles that a winning move leaves. The move that takes
from both piles comes first. The others may come in any order, and a pair may repeat.
"""

from lastmove import Input, solve

cases = "0 0"
samples = [("1 2\n5 8\n4 7\n2 2\n0 0\n", "0\n1\n4 7\n3 5\n0\n1\n0 0\n1 2\n")]


def read(inp: Input) -> tuple[int, int]:
    a = inp.int(0, 10**6)
    return a, inp.int(a, 10**6)


def winning_moves(piles: tuple[int, int]) -> tuple[list[str], list[str]]:
    """Returns the move from both piles, if it wins, and then the others, each as lines."""
    moves = solve("queen", piles=piles, all=True).moves
    both = {(min(a, b), max(a, b)) for a, b in moves if a != piles[0] and b != piles[1]}
    others = {(min(a, b), max(a, b)) for a, b in moves} - both
    return [f"{a} {b}" for a, b in both], [f"{a} {b}" for a, b in sorted(others)]


def answer(piles: tuple[int, int]) -> str:
    both, others = winning_moves(piles)
    return "\n".join(["1", *both, *others]) if both or others else "0"


def accept(piles: tuple[int, int], got: str) -> bool:
    both, others = winning_moves(piles)
    lines = [" ".join(line.split()) for line in got.splitlines()]
    if not both and not others:
        return lines == ["0"]
    return lines[: 1 + len(both)] == ["1", *both] and set(lines[1:]) == {*both, *others}
