"""Node Kayles on a strip three cells high: a move takes a free cell and its neighbours.

A position is a mask of the free cells, 4 bits to a column.
"""

from lastmove import Split, split

TOP = 0x1111111111111111 >> 4


def empty(columns: int) -> int:
    return 7 * TOP & ((1 << 4 * columns) - 1)


def spread(cells: int) -> int:
    return cells | cells << 1 | cells >> 1 | cells << 4 | cells >> 4


def least_image(region: int) -> int:
    mirrored, rest = 0, region
    while rest:
        mirrored, rest = mirrored << 4 | rest & 7, rest >> 4
    images = [region, mirrored]
    return min(images + [(r & TOP) << 2 | r & TOP << 1 | r >> 2 & TOP for r in images])


def regions(free: int) -> list[int]:
    found = []
    while free:
        while not free & 7:
            free >>= 4
        region, grown = 0, free & -free
        while grown != region:
            region, grown = grown, spread(grown) & free
        free ^= region
        found.append(least_image(region))
    return found


def moves(free: int) -> list[Split]:
    found, places = [], free
    while places:
        cell = places & -places
        places ^= cell
        found.append(split(*regions(free & ~spread(cell))))
    return found
