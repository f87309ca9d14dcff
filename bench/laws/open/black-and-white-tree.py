"""AtCoder AGC014 D, Black and White Tree.

The first player paints a bare vertex white, and the second one black. When all are painted, the first player wins if
some white vertex has no black neighbour.

Flags: --trees 9 --where "len(p) >= 1" --position "start(p)"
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
    if "." in colours:
        return None
    safe = {vertex for vertex, colour in enumerate(colours) if colour == "W"}
    for a, b in edges:
        if colours[a] != colours[b]:
            safe -= {a, b}
    winner = 0 if safe else 1
    return "win" if winner == side else "loss"
