"""Codeforces 1704F, Colouring Game.

A move paints two neighbouring cells white. One of the two must be red if the first player moves, and blue if the
second does. Who cannot move loses.

Flags: --letters RB --where "len(p) >= 2"
"""


def moves(cells: str, side: int) -> list[str]:
    colour = "RB"[side]
    return [cells[:i] + "WW" + cells[i + 2 :] for i in range(len(cells) - 1) if colour in cells[i : i + 2]]
