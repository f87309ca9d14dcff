"""The methods of a list that run a script's code."""

from collections.abc import Iterable
from typing import Any

from _arguments import flag
from _primitives import _lock
from _sorting import sort_by


def extend(self: list[Any], iterable: Iterable[Any], /) -> None:
    if isinstance(iterable, (list, tuple)):
        self += iterable
        return
    for item in iterable:
        self.append(item)
    self += ()  # even with no item this is a change, which a list that is being sorted refuses


def sort(self: list[Any], /, *, key: Any = None, reverse: Any = False) -> None:
    is_reversed = reverse is not False and flag(reverse)
    if self:  # it is empty to a key that sorts it again
        sort_by(self, self if key is None else _keys(self, key), is_reversed)


def _keys(self: list[Any], key: Any) -> list[Any]:
    """Return the key of each item. Meanwhile the list is empty, as in CPython."""
    items = self[:]
    self.clear()
    _lock(self, True)
    keys = [key(item) for item in items]
    if not _lock(self, False):
        raise ValueError("list modified during sort")
    self += items
    return keys
