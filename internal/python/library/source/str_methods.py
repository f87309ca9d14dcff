"""The methods of a str that use a table."""

from typing import Any

from _primitives import _missing, _refuse


def translate(self: str, table: dict[int, Any], /) -> str:
    if type(table) is not dict:
        _refuse("translate takes only a plain dict; make one with str.maketrans")
    pieces = [table.get(ord(character), character) for character in self]
    return "".join([_piece(piece) for piece in pieces if piece is not None])


def _piece(piece: Any) -> Any:
    if not isinstance(piece, int):
        return piece
    if not 0 <= piece <= 0x10FFFF:
        raise ValueError("character mapping must be in range(0x110000)")
    return chr(piece)


def maketrans(old: Any, new: Any = _missing, dropped: Any = "", /) -> dict[int, Any]:
    if new is _missing:
        if type(old) is not dict:
            raise TypeError("if you give only one argument to maketrans it must be a dict")
        return {_code(key): value for key, value in old.items()}
    if not (isinstance(old, str) and isinstance(new, str) and isinstance(dropped, str)):
        raise TypeError("the arguments of maketrans must be strings")
    if len(old) != len(new):
        raise ValueError("the first two maketrans arguments must have equal length")
    return dict(zip(map(ord, old), map(ord, new))) | dict.fromkeys(map(ord, dropped))


def _code(key: Any) -> int:
    if isinstance(key, int):
        return key
    if not isinstance(key, str):
        raise TypeError("keys in translate table must be strings or integers")
    if len(key) != 1:
        raise ValueError("string keys in translate table must be of length 1")
    return ord(key)
