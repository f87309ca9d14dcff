"""Codeforces 1363C, Game On Leaves.

A move removes a vertex that has at most one neighbour. Who removes the special vertex, here the root, wins.

Flags: --trees 9
"""

Edges = tuple[tuple[int, int], ...]


def degree(edges: Edges, vertex: int) -> int:
    return len([edge for edge in edges if vertex in edge])


def moves(edges: Edges) -> list[Edges]:
    return [edges[:i] + edges[i + 1 :] for i, edge in enumerate(edges) if degree(edges, edge[1]) == 1]


def result(edges: Edges) -> str | None:
    return "win" if degree(edges, 0) <= 1 else None
