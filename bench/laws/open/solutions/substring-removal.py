"""Each takes the longest run of 1s that is left."""

SIZE = 100


def solve(word: str) -> int:
    runs = sorted(map(len, word.split("0")), reverse=True)
    return sum(runs[::2]) - sum(runs[1::2])
