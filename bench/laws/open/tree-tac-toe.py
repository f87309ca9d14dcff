"""Codeforces 1110G, Tree-Tac-Toe, with no vertex painted at the start.

Each player paints a bare vertex in their own colour. Who first owns a path of three vertices wins.
If nobody does, it is a draw.

Flags: --trees 9 --position "start(p)"
"""

from collections.abc import Iterator

Edges = tuple[tuple[int, int], ...]
State = tuple[Edges, str]


def start(edges: Edges) -> State:
    return (edges, "." * (len(edges) + 1))


def moves(state: State, side: int) -> Iterator[State]:
    edges, colours = state
    for vertex, colour in enumerate(colours):
        if colour == ".":
            yield (edges, colours[:vertex] + "WB"[side] + colours[vertex + 1 :])


def result(state: State, side: int) -> str | None:
    edges, colours = state
    theirs = "WB"[1 - side]
    ends = [end for a, b in edges if colours[a] == theirs and colours[b] == theirs for end in (a, b)]
    if len(set(ends)) < len(ends):  # two of the opponent's edges meet
        return "loss"
    return None if "." in colours else "draw"
