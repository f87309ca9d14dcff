"""What the module math has besides its primitives."""

from collections.abc import Iterable
from math import comb, fabs, factorial, gcd, isqrt
from typing import Any

from _arguments import integer
from _primitives import _refuse


def hypot(*coordinates: float) -> float:
    """Round correctly. CPython works with about 100 bits, so it does the same unless the root is near a tie."""
    unit = 1 << 200
    total = 0
    for x in coordinates:
        scaled = fabs(x) * unit
        if not scaled.is_integer():
            _refuse("math.hypot is not covered for numbers so large or small; compare the squares")
        total += int(scaled) ** 2
    root = isqrt(total * unit * unit)
    doubt = root >> 80
    length = (root - doubt) / (unit * unit)
    if length != (root + doubt) / (unit * unit):
        _refuse("math.hypot may round either way here; compare the squares")
    return length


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
