"""The methods of a dict that take an iterable."""

from collections.abc import Iterable
from typing import Any

from _primitives import _missing


def update(self: dict[Any, Any], other: Any = _missing, /, **entries: Any) -> None:
    if isinstance(other, dict):
        other = other.items()
    if other is not _missing:
        for key, value in other:
            self[key] = value
    for key, value in entries.items():
        self[key] = value


def fromkeys(iterable: Iterable[Any], value: Any = None, /) -> dict[Any, Any]:
    return {key: value for key in iterable}
