"""The module copy."""

from collections import deque
from typing import Any

from _primitives import _refuse


def copy(x: Any) -> Any:
    if isinstance(x, (list, dict, set, deque)):
        return x.copy()
    if not (x is None or isinstance(x, (int, float, str, range, tuple, frozenset))):
        _refuse("only numbers, strings, None and collections can be copied; use this value as it is")
    return x


def deepcopy(x: Any, *memo: Any, **options: Any) -> Any:
    if memo or options:
        _refuse("the memo of deepcopy is not covered; leave it out")
    return _deepcopy(x, [])


def _deepcopy(value: Any, copies: list[tuple[Any, Any]]) -> Any:
    """Copy a value. Each mutable collection is listed with its copy, so that what was shared stays shared."""
    if isinstance(value, tuple):
        return tuple([_deepcopy(item, copies) for item in value])
    if not isinstance(value, (list, dict, set, deque)):
        return copy(value)
    for original, known in copies:
        if original is value:
            return known
    result = copy(value)
    copies.append((value, result))
    if isinstance(value, dict):
        for key, item in value.items():
            result[key] = _deepcopy(item, copies)
    elif not isinstance(value, set):
        for index, item in enumerate(value):
            result[index] = _deepcopy(item, copies)
    return result
