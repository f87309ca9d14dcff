# A key keeps its place, unless it is deleted and set again.
d = {"a": 1, "b": 2, "c": 3, "a": 4}
del d["b"]
d["b"] = 5
d["c"] = 6
print(d, d.popitem(), d.pop("a"), d.pop("z", None), d.setdefault("x"), d.setdefault("c", 0), d.get("q"), d.get("q", 1))
d = {n: n for n in range(100)}
for n in range(0, 100, 3):
    del d[n]
for n in range(60, 30, -1):
    d[n] = -n
print(d, list(reversed(d))[:5], next(iter(d)))
# ---
print(dict(), dict(a=1), dict([(1, 2), "ab"], c=3), dict({1: 2}), dict(zip("ab", range(5))), dict.fromkeys("aba"))
print({1: 2, 3: 4} == {3: 4, 1: 2.0}, {1: 2} != {1: 3}, {1: 2} | {3: 4, True: 5}, {**{1: 2}, 1: 3, **{4: 5}})
print({(1, (2, "a")): 1}[True, (2.0, "a")], {frozenset([1, 2]): 1}[frozenset([2, 1])], {None: 1}[None], {len: 1}[len])
d = e = {1: 2}
d |= [(3, 4)]
d.update({5: 6}, a=7)
d.update((n, len(d)) for n in (8, 9))
d.update(d)
d.update()
shared = dict.fromkeys([1, 2], [])
shared[1].append(0)
print(e, shared, d.copy() is d)
d[0] = d
print(d)
# ---
# A view is live.
d = {1: 2}
keys, values, items = d.keys(), d.values(), d.items()
d[3] = 4
print(keys, values, items, len(keys), 3 in keys, 4 in values, (3, 4) in items, (3, 5) in items, 3 in items, bool(keys))
print(keys == {1, 3}, keys == [1, 3], sorted(keys & {1, 2}), sorted(keys | [0]), sorted(keys - {1}), keys <= {1, 2, 3})
for key, value in reversed(items):
    d[1] += value
    print(key, value)
print(list(reversed(keys)), list(reversed(values)))
for key in d:
    d[key] = 0
print(d)
# ---
d = {1: 2, 3: 4}
for key in d: d[key + 10] = 0  # error: RuntimeError
for key in d.items(): d.popitem()  # error: RuntimeError
for key in reversed(d): d[key + 10] = 0  # error: RuntimeError
d[0]  # error: KeyError
del d[0]  # error: KeyError
d.pop(0)  # error: KeyError
{}.popitem()  # error: KeyError
d[[1]]  # error: TypeError
d[(1, [2])] = 0  # error: TypeError
{}.get({})  # error: TypeError
[] in {}  # error: TypeError
d < d  # error: TypeError
d + d  # error: TypeError
d | [(1, 2)]  # error: TypeError
d.keys()[0]  # error: TypeError
d.get(1, default=2)  # error: TypeError
d.update([1])  # error: TypeError
d.update([(1, 2, 3)])  # error: ValueError
dict(["abc"])  # error: ValueError
