"""Chooses the inputs on which a law is tested. They are the same on every run."""

from collections import defaultdict
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from bench.laws.makers import make
from bench.laws.problem import Problem

MIDDLE_CASES = 1200
MIDDLE_TRIES = 5000
MIDDLE_SIZES = [(1, 8), (6, 20), (10, 40), (30, 150)]
LIMIT_CASES = 2
LIMIT_TRIES = 4


class Case(NamedTuple):
    line: str
    answer: str


def middle_cases(problem: Problem) -> list[Case]:
    """Many inputs of up to about 150 items, shortest first."""
    rng = Random(problem.path.stem)
    made = (make(rng, problem, rng.randint(*rng.choice(MIDDLE_SIZES))) for _ in range(MIDDLE_TRIES))
    cases = [Case(problem.line(given), problem.answer(given)) for given in made if problem.allows(given)]
    return sorted(balanced(cases, MIDDLE_CASES), key=lambda case: len(case.line))


def limit_cases(problem: Problem) -> list[Case]:
    """Inputs of about the contest's largest size."""
    rng = Random(problem.path.stem)
    size = problem.solution["SIZE"]
    cases: list[Case] = []
    while len(cases) < LIMIT_TRIES and len({case.answer for case in cases}) < LIMIT_CASES:
        given = make(rng, problem, size - rng.randint(0, 1))
        if problem.allows(given) and (problem.shape == "grid" or 2 * len(given) > size):
            cases.append(Case(problem.line(given), problem.answer(given)))
    return balanced(cases, LIMIT_CASES)


def balanced(cases: list[Case], count: int) -> list[Case]:
    """So many different cases, with the answers taken in turn so that rare ones are all kept."""
    by_answer = defaultdict(list)
    for case in dict.fromkeys(cases):
        by_answer[case.answer].append(case)
    return [case for turn in zip_longest(*by_answer.values()) for case in turn if case][:count]
