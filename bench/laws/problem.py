"""A problem of the benchmark: its rules, the flags in their docstring, and the reference solution."""

import argparse
import runpy
import shlex
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NamedTuple

# As a solution takes it: a list of items, a word, the parents of a tree (-1 for the root), or a list of rows.
Input = Any


class Move(NamedTuple):
    """Stands in for lastmove's move when CPython runs the rules."""

    to: Any
    gain: int = 0


@dataclass
class Problem:
    path: Path
    flags: list[str]
    options: argparse.Namespace
    rules: dict[str, Any]
    solution: dict[str, Any]

    @property
    def shape(self) -> str:
        if self.options.letters:
            return "word"
        if self.options.trees:
            return "tree"
        return "grid" if self.options.grid else "list"

    @property
    def least(self) -> int:
        return int(self.options.items.split("..")[0])

    def allows(self, given: Input) -> bool:
        """Whether the input keeps to --items and --where."""
        if self.options.items:
            items = given if self.shape == "list" else [cell for row in given for cell in row]
            top = self.options.items.split("..")[1]
            if not items or min(items) < self.least or (top and max(items) > int(top)):
                return False
        return len(given) > 0 and bool(self.evaluate(self.options.where, given))

    def evaluate(self, expression: str, given: Input) -> Any:
        """The value of --where or --position, with p as a script gets it."""
        if self.shape == "tree":
            given = tuple((given[child], child) for child in range(1, len(given)))
        elif self.shape == "grid":
            given = tuple(map(tuple, given))
        elif self.shape == "list":
            given = tuple(given)
        return eval(compiled(expression), self.rules | {"p": given})

    def line(self, given: Input) -> str:
        """The input as an emitted program reads it."""
        if self.shape == "word":
            return str(given)
        if self.shape == "tree":
            given = [len(given)] + given[1:]
        elif self.shape == "grid":
            given = [len(given), len(given[0])] + [cell for row in given for cell in row]
        return " ".join(map(str, given))

    def answer(self, given: Input) -> str:
        """The reference's value, as an emitted program prints it."""
        value = self.solution["solve"](given)
        return {True: "W", False: "L", None: "D"}[value] if self.options.value == "outcome" else str(value)


@cache
def compiled(expression: str) -> CodeType:
    return compile(expression, "flags", "eval")


def load(path: Path) -> Problem:
    stand_in = sys.modules.setdefault("lastmove", ModuleType("lastmove"))
    vars(stand_in).update(Move=Move, move=Move)
    rules = runpy.run_path(str(path))
    flags = shlex.split(rules["__doc__"].split("Flags:")[1])
    solution = runpy.run_path(str(path.parent / "solutions" / path.name))
    return Problem(path, flags, read_flags(flags), rules, solution)


def read_flags(flags: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser()
    for name in ("--items", "--letters", "--trees", "--grid"):
        parser.add_argument(name)
    parser.add_argument("--where", default="True")
    parser.add_argument("--position", default="p")
    parser.add_argument("--value", default="outcome")
    parser.add_argument("--misere", action="store_true")
    return parser.parse_args(flags)


def load_all(paths: list[Path]) -> list[Problem]:
    """The problems in these files and folders."""
    return [load(file) for path in paths for file in (sorted(path.glob("*.py")) if path.is_dir() else [path])]
