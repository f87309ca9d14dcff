"""What the module collections has besides its primitives."""

from typing import Any

from _primitives import _new_counter


def Counter(iterable: Any = None, /, **counts: Any) -> Any:
    counter = _new_counter()
    counter.update(iterable)
    if counts:
        counter.update(counts)
    return counter
