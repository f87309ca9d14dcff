"""AtCoder AGC002 E, Candy Piles.

A move eats all of a largest pile, or one candy from every pile. Who eats the last candy loses.

Flags: --items 1.. --misere
"""

Row = tuple[int, ...]


def moves(piles: Row) -> list[Row]:
    if not piles:
        return []
    ordered = sorted(piles)
    return [tuple(ordered[:-1]), tuple(pile - 1 for pile in ordered if pile > 1)]
