"""Take 1, 3 or 4, or halve an even pile. Who takes the last loses."""

from collections.abc import Iterator
from functools import cache

TAKES = {1, 3, 4}


@cache
def is_even(n: int) -> bool:
    return n % 2 == 0


def moves(n: int) -> Iterator[int]:
    yield from (n - take for take in TAKES if 0 < take <= n)
    if n and is_even(n):
        yield n // 2


def result(n: int) -> bool | None:
    return True if n == 0 else None


if __name__ == "__main__":
    print(*moves(int(input())))
