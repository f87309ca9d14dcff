# The usual calls of the methods of str, and their neighbours.
for s in ("", "a", "abcabca", "aébéa"):
    for t in ("", "a", "ca", "é"):
        for bounds in [(), (1,), (7,), (8,), (-2,), (2, 1), (0, -1), (None, 3), (True, 10**20)]:
            print(s.find(t, *bounds), s.rfind(t, *bounds), s.count(t, *bounds))
            print(s.startswith(t, *bounds), s.endswith(t, *bounds))
        print([s.replace(t, new, *count) for new in ("", "é") for count in [(), (0,), (1,), (-5,)]])
        print([s.strip(t), s.lstrip(t), s.rstrip(t), t.join(s), len(s.strip(t)), len(s.replace(t, ""))])
        if t:
            print([(piece, len(piece)) for piece in s.split(t)], s.split(t, maxsplit=1))
            print(s.rsplit(sep=t), s.partition(t))
print(" a  b c ".split(maxsplit=1), "a\nb".splitlines(keepends=True), "-".join(c * 2 for c in "ab"))
print("{0[k]} {n:>{w}} {1!r}".format({"k": [1]}, "é", n=True, w=3), "%(a)s" % {"a": (1,)}, "%s %r" % ([1], "a"))
print(list(map(str.upper, "ab")), ord("é"), chr(127).isprintable(), chr(233))
print(format(5, "03b"), format([1]), str(object=1))
# ---
"a".index("b")  # error: ValueError
"a".find()  # error: TypeError
"a".find(1)  # error: TypeError
"a".split("")  # error: ValueError
"a".strip(chars="a")  # error: TypeError
"".join([1])  # error: TypeError
str.upper(1)  # error: TypeError
list.append("a", 1)  # error: TypeError
ord("ab")  # error: TypeError
chr(-1)  # error: ValueError
"a".uper()  # error: AttributeError
"ß".upper()  # refused: not covered
"a".encode()  # refused: not covered
