"""Good subtrees of even size go first, then those of odd size in turn, best first, and then the rest."""

SIZE = 100_000


def solve(parents: list[int]) -> int:
    size = [1] * len(parents)
    below: list[tuple[list[int], list[int]]] = [([], []) for _ in parents]
    for vertex in range(len(parents) - 1, -1, -1):
        even, odd = below[vertex]
        odd.sort()
        lead = 1 + sum(odd[::2]) - sum(odd[1::2])
        lead += sum(gain if gain < 0 or len(odd) % 2 == 0 else -gain for gain in even)
        if vertex > 0:
            size[parents[vertex]] += size[vertex]
            below[parents[vertex]][size[vertex] % 2].append(lead)
    return lead
