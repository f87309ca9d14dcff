"""Codeforces 276B, Little Girl and Game.

A move deletes any one letter. Who can order the letters into a palindrome, before moving, wins.
The contest has 26 letters.

Flags: --letters abcde
"""


def moves(word: str) -> list[str]:
    return ["".join(sorted(word[:i] + word[i + 1 :])) for i in range(len(word))]


def result(word: str) -> str | None:
    unpaired = sum(word.count(letter) % 2 for letter in set(word))
    return "win" if unpaired <= 1 else None
