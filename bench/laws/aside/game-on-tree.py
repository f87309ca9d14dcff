"""AtCoder AGC017 D, Game on Tree.

A move cuts an edge, and the part without the root falls away. Who cannot move loses. The Grundy value is asked for.

Flags: --trees 9 --where "len(p) >= 1" --value grundy
"""

from collections.abc import Iterator

Edges = tuple[tuple[int, int], ...]


def moves(edges: Edges) -> Iterator[Edges]:
    for cut in edges:
        fallen = {cut[1]}
        for parent, child in sorted(edges):
            if parent in fallen:
                fallen.add(child)
        yield tuple(edge for edge in edges if edge[1] not in fallen)
