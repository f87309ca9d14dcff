"""What sorted and list.sort share."""

from typing import Any

from _primitives import _sort


def sort_by(items: list[Any], keys: list[Any], is_reversed: bool) -> None:
    """Sort the items in place. The keys may be that same list."""
    if is_reversed:  # before and after, so that equal items keep their order
        items.reverse()
        if keys is not items:
            keys.reverse()
    _sort(items, keys)
    if is_reversed:
        items.reverse()
