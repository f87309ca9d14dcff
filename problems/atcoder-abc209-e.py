"""Shiritori (AtCoder ABC209 E)

Each word that is said must begin with the last three letters of the one before, and may
be said again. Who cannot go on loses. The result is asked for every opening word.
"""

from string import ascii_letters

from lastmove import Input, table

cases = "one"
samples = [("3\nabcd\nbcda\nada\n", "Aoki\nTakahashi\nDraw\n")]

WINNERS = {"L": "Takahashi", "W": "Aoki", "D": "Draw"}  # Aoki is to move


def read(inp: Input) -> list[str]:
    words = []
    for _ in range(inp.int(1, 200_000)):
        inp.eol()
        words.append(inp.word(3, 8, ascii_letters))
    return words


def answer(words: list[str]) -> str:
    values = table("token", graph=[(word[:3], word[-3:]) for word in words])
    return "\n".join(WINNERS[values[word[-3:]]] for word in words)
