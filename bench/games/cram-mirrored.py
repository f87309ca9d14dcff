"""Cram, where a region and its mirror images are one position.

A position is a mask of the free cells, 8 bits to a row.
"""

from lastmove import Split, split

LEFT_COLUMN = 0x01010101010101
REVERSED = [sum([1 << 7 - i for i in range(8) if row >> i & 1]) for row in range(256)]


def empty(rows: int, cols: int) -> int:
    return sum([((1 << cols) - 1) << 8 * r for r in range(rows)])


def leftmost(region: int) -> int:
    while not region & LEFT_COLUMN:
        region >>= 1
    return region


def least_image(region: int) -> int:
    upside_down, mirrored, both, rest, shift = 0, 0, 0, region, 0
    while rest:
        row = REVERSED[rest & 255]
        upside_down, both = upside_down << 8 | rest & 255, both << 8 | row
        mirrored |= row << shift
        rest, shift = rest >> 8, shift + 8
    return min(region, upside_down, leftmost(mirrored), leftmost(both))


def regions(free: int) -> list[int]:
    found = []
    while free:
        while not free & 255:
            free >>= 8
        region, grown = 0, free & -free
        while grown != region:
            region = grown
            grown = (region | region << 1 | region >> 1 | region << 8 | region >> 8) & free
        free ^= region
        if region & (region - 1):
            found.append(least_image(leftmost(region)))
    return found


def moves(free: int) -> list[Split]:
    found = []
    for step in (1, 8):
        places = free & (free >> step)
        while places:
            cell = places & -places
            places ^= cell
            found.append(split(*regions(free ^ cell ^ (cell << step))))
    return found
