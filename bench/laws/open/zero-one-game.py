"""Codeforces 1373B, 01 Game.

A move deletes two neighbours that differ. Who cannot move loses.

Flags: --letters 01
"""


def moves(word: str) -> list[str]:
    return [word[:i] + word[i + 2 :] for i in range(len(word) - 1) if word[i] != word[i + 1]]
