"""Codeforces 1970C2, Game on Tree (Medium).

A stone starts at the root. A move carries it to a neighbour that it has not been on. Who cannot move loses.

Flags: --trees 9 --where "len(p) >= 1" --position "(p, 0)"
"""

Edges = tuple[tuple[int, int], ...]
State = tuple[Edges, int]


def moves(state: State) -> list[State]:
    edges, stone = state
    return [(edges, child) for parent, child in edges if parent == stone]
