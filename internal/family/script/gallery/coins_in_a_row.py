# Coins in a row: a move takes the coin at either end,
# and scores its number.
from lastmove import Move, move

scored = True


def moves(row: tuple[int, ...]) -> list[Move]:
    if not row:
        return []
    return [
        move(row[1:], gain=row[0]),
        move(row[:-1], gain=row[-1]),
    ]
