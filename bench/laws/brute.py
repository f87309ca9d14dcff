"""Checks each reference solution against a plain search of its rules, on every small input. lastmove has no part.

Usage: python3 -m bench.laws.brute FOLDER_OR_FILE...
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, product
from pathlib import Path
from typing import Any

from bench.laws.problem import Input, Move, Problem, load_all

# Each box is a length and a number of values that an item may take.
LIST_BOXES = [(1, 20), (2, 12), (3, 9), (4, 6), (5, 4), (6, 3), (8, 2)]
GRID_SIZES = [(1, 1), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2), (3, 3), (2, 5)]
MOST_GRIDS = 1100
MOST_WORDS = 4100
MOST_VERTICES = 9


def small_inputs(problem: Problem) -> Iterator[Input]:
    if problem.shape == "list":
        for length, values in LIST_BOXES:
            yield from map(list, product(range(problem.least, problem.least + values), repeat=length))
    elif problem.shape == "word":
        letters = problem.options.letters
        for length in range(1, 13):
            if len(letters) ** length <= MOST_WORDS:
                yield from map("".join, product(letters, repeat=length))
    elif problem.shape == "tree":
        yield from {outline(tree): tree for tree in trees([-1])}.values()
    else:
        for rows, columns in GRID_SIZES:
            values = min(8, int(MOST_GRIDS ** (1 / (rows * columns))))
            for cells in product(range(values), repeat=rows * columns):
                yield [list(cells[r * columns : (r + 1) * columns]) for r in range(rows)]


def trees(parents: list[int]) -> Iterator[list[int]]:
    """The trees that start so, numbered level by level."""
    yield parents
    if len(parents) < MOST_VERTICES:
        for parent in range(max(parents[-1], 0), len(parents)):
            yield from trees(parents + [parent])


def outline(parents: list[int], vertex: int = 0) -> str:
    """The same for trees that differ only in their numbering."""
    below = [outline(parents, child) for child, parent in enumerate(parents) if parent == vertex]
    return "(" + "".join(sorted(below)) + ")"


def searcher(problem: Problem) -> Callable[[Any, int], int]:
    """Gives a position's Grundy value or score, or else 1, 0 or -1 for a win, draw or loss."""
    has_sides = problem.rules["moves"].__code__.co_argcount == 2
    stuck = 0 if problem.rules.get("scored") else 1 if problem.options.misere else -1

    @cache
    def value(position: Any, side: int) -> int:
        arguments = (position, side) if has_sides else (position,)
        ended = problem.rules["result"](*arguments) if "result" in problem.rules else None
        if ended is not None:
            return int({"win": 1, "draw": 0, "loss": -1}.get(ended, ended))
        moves = [to if isinstance(to, Move) else Move(to) for to in problem.rules["moves"](*arguments)]
        if problem.options.value == "grundy":
            reached = {value(move.to, 0) for move in moves}
            return next(n for n in count() if n not in reached)
        return max((move.gain - value(move.to, 1 - side if has_sides else 0) for move in moves), default=stuck)

    return value


def check(problem: Problem) -> bool:
    value = searcher(problem)
    seen: Counter[str] = Counter()
    for given in filter(problem.allows, small_inputs(problem)):
        found = value(problem.evaluate(problem.options.position, given), 0)
        truth = "LDW"[(found > 0) + (found >= 0)] if problem.options.value == "outcome" else str(found)
        if problem.answer(given) != truth:
            print(f"{problem.path.stem}: on {problem.line(given)} the rules give {truth}, not {problem.answer(given)}")
            return False
        seen[truth] += 1
    print(f"{problem.path.stem}: agrees on {seen.total()} inputs, with {len(seen)} different values", flush=True)
    return True


if __name__ == "__main__":
    agreed = [check(problem) for problem in load_all([Path(word) for word in sys.argv[1:]])]
    sys.exit(0 if agreed and all(agreed) else 1)
