"""Codeforces 1527B2, Palindrome Game (hard version).

A move turns a 0 into a 1, which costs a dollar, or reverses the word for free. A palindrome may not be reversed, nor
a word that the move before reversed. When no 0 is left, who has paid less wins.

Flags: --letters 01 --where "'0' in p" --position "(p, 0)" --value outcome
"""

from collections.abc import Iterator

from lastmove import Move, move

scored = True


def moves(state: tuple[str, int]) -> Iterator[Move]:
    word, just_reversed = state
    for i, digit in enumerate(word):
        if digit == "0":
            yield move((word[:i] + "1" + word[i + 1 :], 0), gain=-1)
    if not just_reversed and word != word[::-1]:
        yield move((word[::-1], 1))
