"""The checks that CPython makes of the arguments of its built-ins."""

from typing import Any

from _primitives import _refuse


def integer(value: Any) -> int:
    """Return an int, or the int that a bool is."""
    if not isinstance(value, int):
        raise TypeError("an integer is required")
    return +value


def size(value: Any) -> int:
    """Return an integer that fits 64 bits, as CPython's counts and indices must."""
    if not isinstance(value, int):
        raise TypeError("an integer is required")
    if not -0x8000_0000_0000_0000 <= value <= 0x7FFF_FFFF_FFFF_FFFF:
        raise OverflowError("Python int too large to convert to C ssize_t")
    return +value


def flag(value: Any) -> bool:
    """Return the truth of an option that must be a bool or a small integer."""
    if not -0x8000_0000 <= integer(value) <= 0x7FFF_FFFF:
        raise OverflowError("Python int too large to convert to C int")
    return bool(value)


def check_ordered(a: Any, b: Any) -> None:
    """Refuse keys of which neither comes first, since the answer would depend on how CPython compares them."""
    if not (a == b or a < b or b < a):
        _refuse("these keys are not in a total order; give a key such as len or sorted")
