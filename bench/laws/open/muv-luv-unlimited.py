"""CCPC 2019 Qinhuangdao K, MUV LUV UNLIMITED.

A move removes one or more vertices that have no children. Who cannot move loses, so who removes the root wins.

Flags: --trees 9 --where "len(p) >= 1"
"""

from collections.abc import Iterator
from itertools import combinations

Edges = tuple[tuple[int, int], ...]


def moves(edges: Edges) -> Iterator[Edges]:
    parents = {parent for parent, child in edges}
    leaves = [child for parent, child in edges if child not in parents]
    for count in range(1, len(leaves) + 1):
        for removed in combinations(leaves, count):
            yield tuple(edge for edge in edges if edge[1] not in removed)


def result(edges: Edges) -> str | None:
    return "win" if len(edges) == 0 else None
