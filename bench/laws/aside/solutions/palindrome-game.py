"""A palindrome is won with an odd count of 0s above 1. All else is won, but drawn with two 0s, one in the middle."""

from random import Random

SIZE = 1000


def solve(word: str) -> bool | None:
    zeros = word.count("0")
    if word == word[::-1]:
        return zeros > 1 and zeros % 2 == 1
    if zeros == 2 and len(word) % 2 == 1 and word[len(word) // 2] == "0":
        return None
    return True


def steer(rng: Random, word: str) -> str:
    zeros = {len(word) // 2, rng.randrange(len(word))}
    return "".join("0" if i in zeros else "1" for i in range(len(word)))
