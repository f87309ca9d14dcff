"""Codeforces 1398B, Substring Removal Game.

A move deletes one or more equal digits in a row, and scores the 1s among them. The first player's lead is asked for.

Flags: --letters 01 --value score
"""

from collections.abc import Iterator

from lastmove import Move, move

scored = True


def moves(word: str) -> Iterator[Move]:
    for start in range(len(word)):
        end = start
        while end < len(word) and word[end] == word[start]:
            end += 1
            yield move(word[:start] + word[end:], gain=word[start:end].count("1"))
