"""The methods of a list that run a script's code."""

from collections.abc import Iterable
from typing import Any

from _arguments import flag
from _primitives import _sort


def extend(self: list[Any], iterable: Iterable[Any], /) -> None:
    if isinstance(iterable, (list, tuple)):
        self += iterable
        return
    for item in iterable:
        self.append(item)


def sort(self: list[Any], /, *, key: Any = None, reverse: Any = False) -> None:
    is_reversed = reverse is not False and flag(reverse)
    keys = self if key is None else _keys(self, key)
    if is_reversed:  # before and after, so that equal items keep their order
        self.reverse()
        if keys is not self:
            keys.reverse()
    _sort(self, keys)
    if is_reversed:
        self.reverse()


def _keys(self: list[Any], key: Any) -> list[Any]:
    """Return the key of each item. Meanwhile the list is empty, as in CPython."""
    items = self[:]
    self.clear()
    keys = [key(item) for item in items]
    if self:
        raise ValueError("list modified during sort")
    self += items
    return keys
