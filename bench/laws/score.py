"""Asks lastmove for each problem's law, and tests the program that it emits against the reference solution.

Usage: python3 -m bench.laws.score LASTMOVE FOLDER_OR_FILE... [--emit python|cpp|go] [--timeout SECONDS]
"""

import argparse
import sys
import tempfile
from collections import Counter
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from bench.laws.cases import Case, limit_cases, middle_cases
from bench.laws.problem import Problem, load_all
from bench.laws.run import run

NO_RULE = 3  # the exit status of pattern
SUFFIXES = {"python": ".py", "cpp": ".cpp", "go": ".go"}
COMPILERS = {"cpp": ["g++", "-O2", "-std=c++17", "-o"], "go": ["go", "build", "-o"]}


class Verdict(NamedTuple):
    word: str  # found, none, FALSE or ERROR
    notes: list[str]


class Failure(Exception):
    """An emitted program did not build, or did not answer."""


def score(problem: Problem, options: argparse.Namespace) -> str:
    """Prints how lastmove does on the problem, and returns the verdict's word."""
    command = [options.lastmove, "pattern", str(problem.path), *problem.flags, "--emit", options.emit]
    search = run(command, options.timeout)
    if search.status == 0:
        word, notes = judge(problem, search.output, options)
        notes = stated_law(search.output) + notes
    else:
        word, notes = ("none", []) if search.status == NO_RULE else ("ERROR", [search.complaint()])
    print(f"{word:5}  {problem.path.stem:26} {problem.shape:4} {search.seconds:5.1f} s {search.mebibytes:5} MiB")
    print("".join(f"         {note}\n" for note in notes), end="", flush=True)
    return word


def stated_law(program: str) -> list[str]:
    """The indented lines of the program's opening comment."""
    comments = takewhile(lambda line: line.startswith(("#", "//")), program.splitlines())
    return [line.lstrip("#/ \t") for line in comments if line.lstrip("#/").startswith(("  ", "\t"))]


def judge(problem: Problem, program: str, options: argparse.Namespace) -> Verdict:
    with tempfile.TemporaryDirectory() as folder:
        try:
            command = build(program, Path(folder), options)
            middle = middle_cases(problem)
            wrong, _ = mistakes(command, middle, options.timeout)
            if wrong:
                return Verdict("FALSE", [f"Wrong on {len(wrong)} of {len(middle)} inputs, such as {wrong[0]}"])
            slowest = 0.0
            for case in limit_cases(problem):
                wrong, seconds = mistakes(command, [case], options.timeout)
                if wrong:
                    return Verdict("FALSE", [f"Wrong at the contest's limits, on {wrong[0]}"])
                slowest = max(slowest, seconds)
        except Failure as failure:
            return Verdict("ERROR", [f"The emitted program failed, {failure}"])
    size = problem.solution["SIZE"]
    return Verdict("found", [f"Right on {describe(middle)}, and at size {size:,} in {slowest:.2f} s."])


def build(program: str, folder: Path, options: argparse.Namespace) -> list[str]:
    """The command that runs the program."""
    source, binary = folder / ("law" + SUFFIXES[options.emit]), folder / "law"
    source.write_text(program)
    if options.emit == "python":
        return [sys.executable, str(source)]
    built = run([*COMPILERS[options.emit], str(binary), str(source)], options.timeout)
    if built.status != 0:
        raise Failure(built.complaint())
    return [str(binary)]


def mistakes(command: list[str], cases: list[Case], timeout: int) -> tuple[list[str], float]:
    """The cases that the program gets wrong, in words, and the time that it takes."""
    done = run(command, timeout, "".join(case.line + "\n" for case in cases))
    answers = done.output.split()
    if done.status != 0:
        raise Failure(done.complaint())
    if len(answers) != len(cases):
        raise Failure(f"{len(answers)} answers to {len(cases)} inputs")
    wrong = [(case, answer) for case, answer in zip(cases, answers) if answer != case.answer]
    return [f"{case.line[:200]}: it gives {answer}, not {case.answer}" for case, answer in wrong], done.seconds


def describe(cases: list[Case]) -> str:
    answers = Counter(case.answer for case in cases)
    if len(answers) > 3:
        return f"{len(cases)} inputs with {len(answers)} different values"
    return f"{len(cases)} inputs ({', '.join(f'{count} {answer}' for answer, count in sorted(answers.items()))})"


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores lastmove pattern on published problems.")
    parser.add_argument("lastmove", help="the binary")
    parser.add_argument("paths", nargs="+", type=Path, help="folders of problems, or single problems")
    parser.add_argument("--emit", choices=SUFFIXES, default="python")
    parser.add_argument("--timeout", type=int, default=120, help="seconds for each command")
    options = parser.parse_args()
    problems = load_all(options.paths)
    if not problems:
        parser.error("no problem is there")
    words = Counter(score(problem, options) for problem in problems)
    print(
        f"\n{words['found']} of {len(problems)} found ({words['found'] / len(problems):.0%}),",
        f"{words['none']} none, {words['FALSE']} false, {words['ERROR']} errors",
    )
    sys.exit(1 if words["FALSE"] or words["ERROR"] else 0)


if __name__ == "__main__":
    main()
