"""Codeforces 1104B, Game with string.

A move deletes two neighbours that are equal. Who cannot move loses. The contest has 26 letters.

Flags: --letters abc
"""


def moves(word: str) -> list[str]:
    return [word[:i] + word[i + 2 :] for i in range(len(word) - 1) if word[i] == word[i + 1]]
