"""What the module math has besides its primitives."""

from collections.abc import Iterable
from math import comb, factorial, gcd
from typing import Any

from _arguments import integer


def lcm(*integers: int) -> int:
    multiple = 1
    for n in integers:
        if integer(n) == 0:
            multiple = 0
        else:
            multiple *= abs(n) // gcd(multiple, n)
    return multiple


def perm(n: int, k: int | None = None, /) -> int:
    if k is None:
        return factorial(n)
    choices = comb(n, k)
    return choices * factorial(k) if choices else 0


def prod(iterable: Iterable[Any], /, *, start: Any = 1) -> Any:
    for item in iterable:
        start = start * item  # not *=, which would change the caller's list
    return start
