"""AtCoder AGC033 C, Removing Coins.

Each vertex starts with a coin. A move clears a vertex that has coins, and every other coin then goes one step towards
that vertex. Who cannot move loses.

Flags: --trees 9 --position "start(p)"
"""

from collections.abc import Iterator

Edges = tuple[tuple[int, int], ...]
State = tuple[Edges, frozenset[int]]


def start(edges: Edges) -> State:
    return (edges, frozenset(range(len(edges) + 1)))


def steps_towards(edges: Edges, goal: int) -> dict[int, int]:
    step = {child: parent for parent, child in edges}
    turned = dict(step)
    while goal != 0:
        turned[step[goal]] = goal
        goal = step[goal]
    return turned


def moves(state: State) -> Iterator[State]:
    edges, coins = state
    for chosen in sorted(coins):
        step = steps_towards(edges, chosen)
        yield (edges, frozenset(step[vertex] for vertex in coins if vertex != chosen))
