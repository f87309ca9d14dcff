"""AtCoder ARC112 C, DFS Game.

Each vertex starts with a coin, and a token at the root. A move takes the coin under the token, if there is one.
Otherwise it carries the token to a child that has a coin, or with none to the parent. At the root that ends the game.
The first player's lead in coins is asked for.

Flags: --trees 9 --where "len(p) >= 1" --position "start(p)" --value score
"""

from lastmove import Move, move

Edges = tuple[tuple[int, int], ...]
State = tuple[Edges, int, frozenset[int]]
scored = True


def start(edges: Edges) -> State:
    return (edges, 0, frozenset(range(len(edges) + 1)))


def moves(state: State) -> list[Move]:
    edges, token, coins = state
    if token in coins:
        return [move((edges, token, coins - {token}), gain=1)]
    down = [child for parent, child in edges if parent == token and child in coins]
    up = [parent for parent, child in edges if child == token]
    return [move((edges, to, coins)) for to in down or up]
