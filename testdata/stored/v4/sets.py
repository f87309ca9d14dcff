"""Name a number that is left. It goes, with its divisors. The next must not be its neighbour."""


def start(n):
    return frozenset(range(1, n + 1)), None


def moves(position):
    left, last = position
    return [({m for m in left if n % m}, n) for n in left if last is None or abs(n - last) > 1]
