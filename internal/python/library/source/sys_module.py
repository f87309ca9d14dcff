"""The one function of the module sys."""

from _arguments import integer


def setrecursionlimit(limit: int, /) -> None:
    """Do nothing with a limit that CPython would take."""
    if integer(limit) < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    if limit > 0x7FFF_FFFF:
        raise OverflowError("Python int too large to convert to C int")
