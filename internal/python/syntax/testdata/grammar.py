"""Each part of the grammar, for tests to mutate. It is compiled, and never run."""
from __future__ import annotations
import os.path, sys as system
from . import sibling
from ..package.module import (first as one,
                              second,)
from math import *

LIMIT: int = 1_000 + 0x_ff - 0o17 * 0b101 // 1.5e-3 % .5 ** -2. @ 3j
a = b = c, = [d, *e] = f[1:2, ::3], f.g[*h], ...
a += 1; a >>= b << 2 | c & ~d ^ 4;
del a, (b, [c]), f[0], f.g
text = 'one' "two\n" r'\d' """three
four""" u'\x41\u00e9\101'
data = b'\x00' Rb"\q"
shown = f"{a!r:>{width}} and {b=} {{c}} {d['key']:.2f}" f'{x != y}' 'plain'
größe = 1if a else 2


@decorator
@other.decorator(1, key=2)
def function(a, b=1, /, c: int = 2, *rest: str, d, e=3, **more) -> list[int]:
    global LIMIT, other
    total = 0

    def inner(*, step):
        nonlocal total
        total += step
        sent = yield total, step
        yield from range(step)
        yield

    for i, (x, *y) in enumerate(
        zip(a, b),
        start=1,
    ):
        if i < x <= 3 and not y or i not in b:
            continue
        elif (n := len(y)) is not None:
            break
        else: pass
    else:
        return -1, *rest
    while total > 0 and \
            a is None:
        total -= 1
    else:
        assert total == 0, "why"
    squares = [x * x for x in a if x if x > 1
               for y in (x, 2)]
    lookup = {key: value for key, value in b}
    merged = {1: 2, **lookup,
              "three": {4, *squares}}
    order = lambda item, weight=1, *others: item if weight else None
    print(sum(x for x in a), *rest, sep="", **more)
    return {(last := x) for x in a}, (), [], {}


class Thing(Base, metaclass=Meta):
    size: int

    def method(self):
        try:
            with open("file") as file, lock:
                raise ValueError("bad") from None
        except (KeyError, IndexError) as error:
            raise
        except:
            pass
        else:
            self.size = 1
        finally:
            return


async def later(items):
    async with (first() as a, second() as b[0],):
        async for item in items:
            await item
    try:
        pass
    except* OSError:
        pass
    return [await x async for x in items]


match command, *others:
    case [1, -2, 3 + 4j, "s", None, *rest] if rest:
        pass
    case {"key": value, Color.RED: _, **more}:
        match = case = 1
    case Point(0, y=(1 | 2) as height) | [height]:
        match[1]: int = 2
    case (only,):
        pass
    case _:
        pass
