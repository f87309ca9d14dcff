"""The attribute of itertools.chain."""

from collections.abc import Iterable, Iterator
from typing import Any


def from_iterable(iterables: Iterable[Iterable[Any]], /) -> Iterator[Any]:
    return (item for iterable in iterables for item in iterable)
