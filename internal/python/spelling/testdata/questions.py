"""Prints seeded questions about text, each with CPython's answer, as lines of JSON."""

import json
import random
import struct
import sys

rng = random.Random(1)
pick = rng.choice


def word(letters, longest):
    return "".join(pick(letters) for _ in range(rng.randint(0, longest)))


def maybe(choices):
    return pick(choices) if rng.random() < 0.4 else ""


def some_float():
    x = struct.unpack("d", rng.randbytes(8))[0]
    edges = [0.0, -0.0, 0.5, 2.5, -0.0004, 1e15, 1e16, 1e-4, 1e-5, 999.9999, 100.0, 1e308, float("inf"), -float("inf")]
    return pick([x if x == x else 1.0, pick(edges), round(rng.uniform(-1e4, 1e4), rng.randint(0, 4))])


def some_int():
    return pick([rng.randint(-4, 9), rng.randint(-(10**7), 10**7), pick([65, 233, 10**30, -(10**400)])])


def some_text():
    return word(pick(["ab", "ab ,", "aB é'\"\\", " \t\r\n\x1c\xa0a", "-+1é", "aZ.Éя"]), 7)


def some_value():
    return pick([some_float, some_int, some_int, some_text, lambda: pick([None, True, False, (1, "a")])])()


def some_spec():
    parts = [maybe(["<", ">", "=", "^", "é^", "0=", "*<", "0>"]), maybe("+- "), maybe(["z", "", ""]), maybe("#")]
    parts += [maybe("0"), maybe(["1", "4", "8", "9", "12", "13"]), maybe(",_")]
    return "".join(parts) + maybe([".0", ".1", ".3", ".17"]) + pick([*"bcdeEfFgGnosxX%", "", "", "", "", "dd", "."])


def some_directive():
    sizes = maybe(["3", "8", "*"]) + maybe([".", ".2", ".5"])
    return "%" + word("-+ #0", 2) + sizes + pick([*"diuoxXeEfFgGcrsa%", "ld"])


def some_method():
    def bounds():
        return [pick([None, 10**30, *range(-8, 9)]) for _ in range(rng.randint(0, 2))]

    part, small = word("ab ,é", 2), rng.randint(-1, 9)
    names, arguments = pick(
        [
            ("find rfind index rindex count startswith endswith", [part, *bounds()]),
            ("startswith endswith", [(part, word("ab", 1)), *bounds()]),
            ("split rsplit", [pick([None, part]), small % 4 - 1][: rng.randint(0, 2)]),
            ("partition rpartition strip lstrip rstrip removeprefix removesuffix", [part]),
            ("replace", [part, word("xé", 2), small][: rng.randint(2, 3)]),
            ("ljust rjust center", [small, pick(["é", "*", "", "ab"])][: rng.randint(1, 2)]),
            ("zfill splitlines", [small]),
            ("strip lstrip rstrip splitlines lower upper title capitalize swapcase islower isupper istitle", []),
            ("isspace isalpha isalnum isdigit isascii isprintable", []),
            ("find split strip replace zfill lower partition", [pick([None, 1, 1.5, "a"]) for _ in range(small % 4)]),
        ]
    )
    return pick(names.split()), some_text(), *arguments


def questions():
    pieces = ["{}", "{0}", "{1[1]}", "{", "}", "{{", "}}", "{!r:>6}", "{:{}}", "{0:{2}}", "{x}", *"a:![0"]
    for _ in range(2500):
        yield "builtin format", pick([some_float, some_int, some_value])(), some_spec()
        yield "%", some_directive(), some_value()
        yield "%", "é" + some_directive() + word("%s ", 2), (rng.randint(-9, 9), some_value())
        yield "format", word(pieces, 4), some_text(), (1, "é"), 7
        yield "int", word(pick(["01_", "019afx", " +-0bo17_"]), 5), pick([0, 0, 2, 8, 10, 10, 16, 36, 1])
        yield "float", word(pick(["01._e-", [" ", "-", "inf", "INITY", "1", ".", "E400", "0x", "\xa0"]]), 5)
        yield "repr", some_value()
        yield some_method()
        yield some_method()


def answer(name, first, *rest):
    plain = {"builtin format": format, "%": str.__mod__, "int": int, "float": float, "repr": repr}
    try:
        return repr((plain.get(name) or getattr(str, name))(first, *rest))
    except Exception as error:
        return type(error).__name__


def encode(value):
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    return {type(value).__name__: repr(value)} if type(value) in (int, float) else value


if sys.argv[1] == "random":
    asked = questions()
else:
    every = (chr(code) for code in range(0x110000) if not 0xD800 <= code < 0xE000)
    chosen = [c for c in every if c < "\u0250" or c.isspace() or c.isnumeric() or c.islower() or c.istitle()]
    names = "repr lower upper casefold title swapcase islower isupper istitle isspace isalnum isdigit isnumeric"
    asked = ((name, c) for c in chosen for name in names.split())
for name, *arguments in asked:
    print(json.dumps({"name": name, "arguments": encode(tuple(arguments)), "answer": answer(name, *arguments)}))
