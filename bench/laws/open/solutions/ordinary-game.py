"""The last word alternates two letters, so its ends fix the parity of its length."""

SIZE = 100_000


def solve(word: str) -> bool:
    return (len(word) % 2 == 1) != (word[0] == word[-1])
