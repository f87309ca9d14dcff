# Euclid's game: a move takes any multiple of the
# smaller pile from the larger. With an empty pile,
# there is no move.
from collections.abc import Iterator


def moves(a: int, b: int) -> Iterator[tuple[int, int]]:
    if a == 0 or b == 0:
        return
    for k in range(1, b // a + 1):
        yield a, b - k * a
    for k in range(1, a // b + 1):
        yield a - k * b, b
