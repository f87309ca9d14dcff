"""Stone Game (Timus 1180)

A turn takes a power of two from one pile, and who takes the last stone wins. The least
winning amount is asked too.
"""

from lastmove import Input, solve

cases = "one"
samples = [("8\n", "1\n2\n")]


def read(inp: Input) -> int:
    return inp.int(1, 10**250)


def answer(n: int) -> str:
    # No power of two is a multiple of 3, so those above 2 change nothing.
    game = solve("1 2", piles=n)
    return f"1\n{n - game.best[0]}" if game.outcome == "win" else "2"
