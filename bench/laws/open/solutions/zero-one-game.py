"""Play lasts until the rarer digit is gone."""

SIZE = 100


def solve(word: str) -> bool:
    return min(word.count("0"), word.count("1")) % 2 == 1
