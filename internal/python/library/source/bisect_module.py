"""The module bisect."""

from typing import Any

from _arguments import size
from _primitives import _refuse


def bisect_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    lo, hi = _bounds(a, lo, hi)
    while lo < hi:
        middle = (lo + hi) >> 1
        if (a[middle] if key is None else key(a[middle])) < x:
            lo = middle + 1
        else:
            hi = middle
    return lo


def bisect_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    lo, hi = _bounds(a, lo, hi)
    while lo < hi:
        middle = (lo + hi) >> 1
        if x < (a[middle] if key is None else key(a[middle])):
            hi = middle
        else:
            lo = middle + 1
    return lo


def _bounds(a: Any, lo: int, hi: int | None) -> tuple[int, int]:
    lo = size(lo)
    hi = -1 if hi is None else size(hi)  # CPython takes -1 for the end too
    if lo < 0:
        raise ValueError("lo must be non-negative")
    if isinstance(a, dict):
        _refuse("a dict is not a sequence; search a list")
    return lo, len(a) if hi == -1 else hi


def insort_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    index = bisect_left(a, x if key is None else key(x), lo, hi, key=key)
    a.insert(index, x)


def insort_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    index = bisect_right(a, x if key is None else key(x), lo, hi, key=key)
    a.insert(index, x)


def bisect(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return bisect_right(a, x, lo, hi, key=key)


def insort(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    insort_right(a, x, lo, hi, key=key)
