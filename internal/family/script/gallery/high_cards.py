# High cards: a move takes any one card, and throws
# away every card that is lower.
from collections.abc import Iterator

Cards = tuple[int, ...]


def moves(cards: Cards) -> Iterator[Cards]:
    for taken in sorted(set(cards)):
        rest = [n for n in cards if n >= taken]
        rest.remove(taken)
        yield tuple(rest)
