"""POJ 1740, A New Stone Game.

A move throws away one or more stones of a pile, and may then share any of its other stones among the piles that are
not empty. Who cannot move loses.

Flags: --items 1..
"""

from collections.abc import Iterator

Row = tuple[int, ...]


def shared(piles: Row, stones: int) -> Iterator[Row]:
    """Every way to add so many stones, or fewer, to the piles."""
    if not piles:
        yield ()
        return
    for added in range(stones + 1):
        for rest in shared(piles[1:], stones - added):
            yield (piles[0] + added,) + rest


def moves(piles: Row) -> Iterator[Row]:
    for i, pile in enumerate(piles):
        for after in shared(piles[:i] + (0,) + piles[i + 1 :], pile - 1):
            yield tuple(sorted(stones for stones in after if stones > 0))
