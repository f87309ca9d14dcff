"""Won with a degree of 4; or of 3, with two neighbours that are no leaves; or two of 3 and oddly many vertices."""

SIZE = 500_000


def solve(parents: list[int]) -> bool | None:
    neighbours: list[list[int]] = [[] for _ in parents]
    for child in range(1, len(parents)):
        neighbours[child].append(parents[child])
        neighbours[parents[child]].append(child)
    forks = [around for around in neighbours if len(around) >= 3]
    if any(len(around) > 3 or sum(len(neighbours[other]) > 1 for other in around) >= 2 for around in forks):
        return True
    return True if len(forks) == 2 and len(parents) % 2 == 1 else None
