"""AtCoder ARC137 C, Distinct Numbers.

A set is given in rising order. A move replaces its largest member with a smaller number, 0 or more, that is not in
it. Who cannot move loses.

Flags: --items 0.. --where "len(p) >= 2 and list(p) == sorted(set(p))"
"""

Row = tuple[int, ...]


def moves(numbers: Row) -> list[Row]:
    rest = numbers[:-1]
    return [tuple(sorted(rest + (new,))) for new in range(numbers[-1]) if new not in rest]
