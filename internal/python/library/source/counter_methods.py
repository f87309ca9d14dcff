"""The methods and operators in which a Counter differs from a dict."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from itertools import repeat
from typing import Any

from _primitives import _new_counter, _refuse


def update(self: Counter[Any], iterable: Any = None, /, **counts: Any) -> None:
    if isinstance(iterable, dict):
        is_empty = not self  # the counts are then copied, whatever they are
        for item, count in iterable.items():
            self[item] = count if is_empty else count + self[item]
    elif iterable is not None:
        for item in iterable:
            self[item] = self[item] + 1
    if counts:
        update(self, counts)


def subtract(self: Counter[Any], iterable: Any = None, /, **counts: Any) -> None:
    if isinstance(iterable, dict):
        for item, count in iterable.items():
            self[item] = self[item] - count
    elif iterable is not None:
        for item in iterable:
            self[item] = self[item] - 1
    if counts:
        subtract(self, counts)


def total(self: Counter[Any]) -> int:
    return sum(self.values())


def most_common(self: Counter[Any], n: int | None = None) -> list[tuple[Any, int]]:
    if n is None:
        return sorted(self.items(), key=_count, reverse=True)
    return nlargest(n, self.items(), key=_count)


def _count(entry: tuple[Any, int]) -> int:
    return entry[1]


def elements(self: Counter[Any]) -> Iterator[Any]:
    return (copy for item, count in self.items() for copy in repeat(item, count))


def __add__(self: Counter[Any], other: Counter[Any]) -> Counter[Any]:
    _check_counter(other)
    entries = [(item, count + other[item]) for item, count in self.items()]
    return _positive(entries + _absent(other, self))


def __sub__(self: Counter[Any], other: Counter[Any]) -> Counter[Any]:
    _check_counter(other)
    entries = [(item, count - other[item]) for item, count in self.items()]
    return _positive(entries + [(item, 0 - count) for item, count in _absent(other, self)])


def __or__(self: Counter[Any], other: Counter[Any]) -> Counter[Any]:
    _check_counter(other)
    entries = [(item, max(count, other[item])) for item, count in self.items()]
    return _positive(entries + _absent(other, self))


def __and__(self: Counter[Any], other: Counter[Any]) -> Counter[Any]:
    _check_counter(other)
    return _positive([(item, min(other[item], count)) for item, count in self.items()])


def __pos__(self: Counter[Any]) -> Counter[Any]:
    return _positive(list(self.items()))


def __neg__(self: Counter[Any]) -> Counter[Any]:
    return _positive([(item, 0 - count) for item, count in self.items()])


def __iadd__(self: Counter[Any], other: Counter[Any]) -> Counter[Any]:
    for item, count in other.items():
        self[item] += count
    return _keep_positive(self)


def __isub__(self: Counter[Any], other: Counter[Any]) -> Counter[Any]:
    for item, count in other.items():
        self[item] -= count
    return _keep_positive(self)


def __ior__(self: Counter[Any], other: Counter[Any]) -> Counter[Any]:
    for item, count in other.items():
        if count > self[item]:
            self[item] = count
    return _keep_positive(self)


def __iand__(self: Counter[Any], other: Counter[Any]) -> Counter[Any]:
    for item, count in self.items():
        self[item] = min(count, other[item])
    return _keep_positive(self)


def __le__(self: Counter[Any], other: Counter[Any]) -> bool:
    _check_counter(other)
    return all(self[item] <= other[item] for item in (*self, *other))


def __ge__(self: Counter[Any], other: Counter[Any]) -> bool:
    _check_counter(other)
    return all(self[item] >= other[item] for item in (*self, *other))


def __lt__(self: Counter[Any], other: Counter[Any]) -> bool:
    return __le__(self, other) and self != other


def __gt__(self: Counter[Any], other: Counter[Any]) -> bool:
    return __ge__(self, other) and self != other


def _check_counter(operand: Any) -> None:
    if not isinstance(operand, Counter):
        _refuse("this operator of a Counter takes only another Counter; write Counter(...) around the operand")


def _absent(counter: Counter[Any], known: Counter[Any]) -> list[tuple[Any, int]]:
    """Return the entries of a counter for the items that are not known."""
    return [(item, count) for item, count in counter.items() if item not in known]


def _positive(entries: list[tuple[Any, int]]) -> Counter[Any]:
    counter = _new_counter()
    for item, count in entries:
        if count > 0:
            counter[item] = count
    return counter


def _keep_positive(counter: Counter[Any]) -> Counter[Any]:
    for item, count in list(counter.items()):
        if not count > 0:
            del counter[item]
    return counter
