"""AtCoder ARC064 D, An Ordinary Game.

No two neighbours are equal, and no move may make them so. A move deletes a letter that is at neither end.
Who cannot move loses. The contest has 26 letters.

Flags: --letters abcd --where "len(p) >= 3 and all(a != b for a, b in zip(p, p[1:]))"
"""


def moves(word: str) -> list[str]:
    return [word[:i] + word[i + 1 :] for i in range(1, len(word) - 1) if word[i - 1] != word[i + 1]]
