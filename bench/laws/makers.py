"""Makes inputs of any size, most of them with some structure, since plain chance seldom reaches a rare outcome."""

from itertools import accumulate
from random import Random

from bench.laws.problem import Input, Problem


def make(rng: Random, problem: Problem, size: int) -> Input:
    """An input of about that size. The statement may not allow it."""
    given: Input
    if problem.shape == "tree":
        given = make_tree(rng, size)
    elif problem.shape == "word":
        given = make_word(rng, size, problem.options.letters)
    elif problem.shape == "list":
        given = make_list(rng, size, problem.least, problem.solution["MOST"])
    else:
        given = make_grid(rng, size, problem.least, problem.solution["MOST"])
    if "steer" in problem.solution and rng.random() < 0.5 and len(given) > 0:
        given = problem.solution["steer"](rng, given)
    return nudged(rng, problem, given) if rng.random() < 0.25 and len(given) > 1 else given


def nudged(rng: Random, problem: Problem, given: Input) -> Input:
    """The input with one small change, which may just spoil its structure."""
    i = rng.randrange(1, len(given))
    if problem.shape == "word":
        return given[:i] + rng.choice(problem.options.letters) + given[i + 1 :]
    if problem.shape == "tree":
        return given + [i]
    row = given if problem.shape == "list" else given[i]
    row[rng.randrange(len(row))] += rng.choice([-2, -1, 1, 2])
    return given


def make_list(rng: Random, length: int, least: int, most: int) -> list[int]:
    span = rng.choice([1, 2, 3, 7, 20, length, 2 * length, 1000, most, most])
    span = min(span, most - least)
    low = least if rng.random() < 0.7 else rng.randint(least, most - span)
    values = range(low, low + span + 1)
    style = rng.choice(["any", "any", "distinct", "distinct", "paired", "mostly equal", "few values"])
    if style == "distinct" and length <= len(values):
        items = rng.sample(values, length)
    elif style == "paired":
        items = rng.choices(values, k=(length + 1) // 2) * 2
    elif style == "mostly equal":
        items = [low] * length
        for _ in range(rng.randint(0, min(length, 30))):
            items[rng.randrange(length)] = rng.choice(values)
    elif style == "few values":
        items = rng.choices(rng.choices(values, k=rng.randint(1, 4)), k=length)
    else:
        items = rng.choices(values, k=length)
    rng.shuffle(items)
    return sorted(items, reverse=rng.random() < 0.3) if rng.random() < 0.3 else items


def make_word(rng: Random, length: int, letters: str) -> str:
    style = rng.choice(["any", "biased", "runs", "no runs", "mirrored"])
    if style == "runs":
        longest = rng.choice([2, 4, 12, length])
        word = ""
        while len(word) < length:
            word += rng.choice(letters) * rng.randint(1, longest)
        return word[:length]
    if style == "no runs":
        steps = rng.choices(range(1, rng.randint(2, len(letters))), k=length)
        offset = rng.randrange(len(letters))
        return "".join(letters[(offset + place) % len(letters)] for place in accumulate(steps))
    if style == "mirrored" and length > 1:
        half = make_word(rng, length // 2, letters)
        return half + rng.choice(letters) * (length % 2) + half[::-1]
    weights = [rng.random() ** 4 if style == "biased" else 1 for _ in letters]
    return "".join(rng.choices(letters, weights, k=length))


def make_tree(rng: Random, size: int) -> list[int]:
    style = rng.choice(["grown", "grown", "grown", "stretched", "fringed", "twins", "forked path"])
    if size < 6 or style == "grown":
        return grow_tree(rng, size)
    if style == "stretched":
        return stretched(rng, grow_tree(rng, size // 3))
    if style == "forked path":
        return list(range(-1, size - 3)) + [rng.choice([1, size - 4]) for _ in range(rng.randint(0, 2))]
    half = grow_tree(rng, size // 2)
    if style == "fringed":
        return half + list(range(len(half)))
    return [-1] + [parent + 1 for parent in half] + [0] + [parent + 1 + len(half) for parent in half[1:]]


def grow_tree(rng: Random, size: int) -> list[int]:
    """Each vertex hangs from one of the latest few, which gives a deep tree, or of the earliest, a flat one."""
    reach = rng.choice([1, 2, 3, 10, size, size])
    if rng.random() < 0.3:
        return [-1] + [rng.randrange(min(child, reach)) for child in range(1, size)]
    return [-1] + [rng.randrange(max(0, child - reach), child) for child in range(1, size)]


def stretched(rng: Random, tree: list[int]) -> list[int]:
    """The tree with a path in place of each edge."""
    lengths = rng.choice([[2], [3], [2, 4], [1, 2, 3, 4, 5]])
    parents, renamed = [-1], [0]
    for parent in tree[1:]:
        end = renamed[parent]
        for _ in range(rng.choice(lengths)):
            parents.append(end)
            end = len(parents) - 1
        renamed.append(end)
    return parents


def make_grid(rng: Random, cells: int, least: int, most: int) -> list[list[int]]:
    rows = max(1, round(cells ** rng.choice([0.5, rng.random()])))
    columns = max(1, cells // rows)
    items = make_list(rng, rows * columns, least, most)
    return [items[r * columns : (r + 1) * columns] for r in range(rows)]
