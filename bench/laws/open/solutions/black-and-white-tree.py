"""Lost when the tree has a perfect matching."""

SIZE = 100_000


def solve(parents: list[int]) -> bool:
    matched = [False] * len(parents)
    for child in range(len(parents) - 1, 0, -1):
        if not matched[child] and not matched[parents[child]]:
            matched[child] = matched[parents[child]] = True
    return not all(matched)
