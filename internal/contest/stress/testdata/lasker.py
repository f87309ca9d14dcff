"""Take any amount from a heap, or split one in two. No search reaches these limits."""

from lastmove import Input, Split, solve, split

cases = "count"


def moves(n: int) -> list[int | Split]:
    return [*range(n), *(split(i, n - i) for i in range(1, n // 2 + 1))]


def read(inp: Input) -> list[int]:
    n = inp.int(1, 10**6)
    inp.eol()
    return inp.ints(n, 1, 2**31 - 1)


def answer(heaps: list[int]) -> str:
    return "Alice" if solve(moves, piles=[(heap,) for heap in heaps]).outcome == "win" else "Bob"
