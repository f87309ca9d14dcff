# The order of evaluation.
def note(value):
    print("note", value)
    return value


print(note(1) < note(2) < note(0) < note(3), note(1) == note(1) != note(2), 1 < 2 in [2] is not None)
print(note(0) and note(1), note([]) or note("") or note(None), note(2) and note(3) or note(4), not note(()))
print(note(1) if note(0) else note(2), {note(3): note(4), note(5): note(6)}, {note(7): note(8) for _ in "a"})
a = [0, 0, 0]
note(a)[note(1)] = note(2)
note(a)[note(0)] += note(3)
note(a)[note(1) : note(2)] = note([4])
print(dict(a=note(1), *note([[(2, 3)]])), [note(1), *map(note, [2, 3]), note(4)], f"{note(5)}{note(6):{note(7)}}")
# ---
# An operand that has been read stays as it was read.
def change():
    global n
    n += 10
    return n


n = 1
print(n + change(), n, (n, change(), n), [n, n := 0, n])
n += change()
print(n)


def local(n):
    total = n + (n := 5) + n
    n += (n := 100)
    a = [1, 2]
    return total, n, a[0 if (a := [3]) else 1], n < (n := 0) < 1, max(n, n := -1), (n, n := 7, n)


print(local(1))
# ---
print(1 + 2 * 3**2, -3**2, ~1 + 1, 1 << 2 + 1, 1 | 2 ^ 3 & 4, 6 & 3 == 2, not 1 == 2, 7 - 2 - 1, 2 * 7 // 4 % 3, - - 1)
print(1 if 0 else 2 if 0 else 3, 0 or 1 and 2, not 0 and 0, (lambda: 1 if 0 else 2)(), 1 not in [2], 2**-1)
print([bool(v) for v in (0, 0.0, "", (), [], {}, set(), range(0), None, "0", [0], len, iter([]))])
a = [1]
print(a is a, a is [1], a is not a[:], None is None, 0 is None, True is (1 == 1), len is len, 1 is 2, 2 + 3 is 5)
print(None == 0, "1" == 1, [] == (), None != None, len == len, (lambda: 0) == (lambda: 0))
print(type(1) is int, type(()) == tuple, type([]) in (list, tuple), type("")(5), type(1.0), type(None), int)
print(isinstance((), (list, (tuple, str))), isinstance(1, float), isinstance(frozenset(), set), isinstance(1, ()))
print(callable(len), callable(int), callable(a.append), callable(a), __name__ == "__main__")
# ---
# Targets are set from left to right, after the whole value is known.
a, b = 1, 2
a, b = b, a + b
i, xs = 0, [0, 0]
i, xs[i] = 1, 5
xs[i], i = 7, 0
i = xs[i] = 1
print(a, b, i, xs)
first, *middle, last = "abcd"
*none, only = [1]
(a, b), [c, *d] = (1, 2), range(3)
(e,) = {5: 6}
[] = ()
a, a = 1, 2
print(first, middle, last, none, only, a, b, c, d, e)
xs = [1, 0]
xs[1], xs[0] = xs
for xs[0], (n, *rest) in [(7, "ab")]:
    print(xs, n, rest)
for n in *"ab", 1:
    print(n)
# ---
# A comprehension has its own variables, but for := and its first iterable.
n = [1, 2]
print([n for n in n], n, [[n for n in range(n)] for n in n], [(a, b) for a in n if a for b in range(a) if b if a > 1])
print([last := k * 2 for k in n], last, any((found := k) > 1 for k in n), found, {k: v for k, v in ["ab"]})


def running(items):
    total = 0
    k = "kept"
    return [total := total + k for k in items], total, k, [k for k in "a" for k in "bc"]


print(running([1, 2, 3]))
while (size := len(n)) > 0:
    print(size, n.pop())
# ---
a, b = 1, 2, 3  # error: ValueError
a, b = [1]  # error: ValueError
a, *b, c = "x"  # error: ValueError
a, b = iter(range(10**30))  # error: ValueError
a, b = 1  # error: TypeError
[*5]  # error: TypeError
[n for n in 5]  # error: TypeError
(n for n in 5)  # error: TypeError
[b for a in "x" for b in b]  # error: UnboundLocalError
1 in 5  # error: TypeError
None < None  # error: TypeError
None.append(1)  # error: AttributeError
isinstance(1, 1)  # error: TypeError
# ---
n = 1000
n is n + 0  # refused: ==
hash(n)  # refused: hash
id(n)  # refused: id
