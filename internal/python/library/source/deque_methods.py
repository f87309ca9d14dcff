"""The methods of a deque that take an iterable."""

from collections import deque
from collections.abc import Iterable
from typing import Any


def extend(self: deque[Any], iterable: Iterable[Any], /) -> None:
    for item in list(self) if iterable is self else iterable:
        self.append(item)


def extendleft(self: deque[Any], iterable: Iterable[Any], /) -> None:
    for item in list(self) if iterable is self else iterable:
        self.appendleft(item)
