# A long run of changes at both ends of a deque.
from collections import deque

for maxlen in (None, 0, 1, 5):
    d, seed = deque(range(3), maxlen), 1
    for step in range(400):
        seed = seed * 75 % 65537
        if seed % 7 < 2:
            d.append(step)
        elif seed % 7 < 4:
            d.appendleft(step)
        elif seed % 7 == 4:
            d.rotate(seed % 23 - 11)
        elif d:
            print(d.pop() if seed % 7 == 5 else d.popleft())
    print(d, d.copy(), d + d, 2 * d, d.maxlen)
# ---
# Of two equal items, the one that CPython keeps.
ones, truths = {1}, {True, 2}
for a, b in [(ones, truths), (truths, ones), (ones, {True}), (frozenset(ones), truths)]:
    print(a & b, a | b, a - b, a ^ b, a.union(iter(b), [3]), a.difference(iter(b)), a.symmetric_difference(iter(b)))
    keys = dict.fromkeys(a).keys()
    print(keys & b, b & keys, keys | b, b | keys, list(b) - keys, keys ^ b)
    print(keys & dict.fromkeys(b).keys(), keys.isdisjoint(b))
for change in ("-", "^", "&", "|"):
    s = {1, 2, 3}
    if change == "-":
        s -= s
    elif change == "^":
        s ^= s
    elif change == "&":
        s &= s
    else:
        s |= s
    print(s)
# ---
# A set as a list of work.
work, done = set(range(50)), []
while work:
    n = work.pop()
    done.append(n)
    if n % 3 == 0 and n < 50:
        work.add(n + 100)
print(sorted(done))
# ---
from collections import Counter, defaultdict, deque


def reused():
    pair = [0, 0]
    for pair[0] in range(3):
        yield pair


print(dict(reused(), a=1), dict({1: 2}), dict(["ab"]), defaultdict(list, {1: [2]}, b=[]), defaultdict())
print({1: 2} | defaultdict(int), Counter("abbccb"), Counter(), {1: 2}.items(), {}.pop([], 1))
print([type(v).__name__ for v in (None, True, 1 << 70, 1.0, "é", (), deque(), Counter(), range(1))], type(1), deque)
print(isinstance(True, (str, (int,))), isinstance(1, bool), isinstance(Counter(), dict), callable(len), callable(1))
items = [3, 1, 2, 1]
items.insert(-9, 0)
items.insert(9, 4)
items.extend(items)
print(items.index(1, 3), items.index(1, -4, 99), items.pop(-2), items.count(1.0), items, range(0, 9, 3).index(6))
print(sorted([{1, 2}, {1}, set()]), sorted([1, True, 1.0, 0], reverse=True), max({(1, 2), (2, 1)}), sum({1, 2}))
# ---
from collections import deque

[].pop()  # error: IndexError
[1].pop(10**30)  # error: OverflowError
[1].index(1, None)  # error: TypeError
[1].remove(2)  # error: ValueError
deque([1], 1).insert(0, 1)  # error: IndexError
deque([], -1)  # error: ValueError
set().pop()  # error: KeyError
{}.popitem()  # error: KeyError
dict([(1, 2, 3)])  # error: ValueError
{1} | [1]  # error: TypeError
sorted([None, None])  # error: TypeError
sorted([{1}, {2}])  # refused: order
repr(len)  # refused: not covered
# ---
BOUNDS = (None, True, -3, 2, 10**25, -(10**25), 10**40)
for r in (range(5), range(9, -9, -4), range(0), range(7, 10**30, 3)):
    for low in BOUNDS:
        for high in BOUNDS:
            print([r[low:high:by] for by in BOUNDS], end=" ")
        print(sep=None)
print({1: 2}.keys().isdisjoint({True: 2, 2: []}.items()), {1: 2}.items().isdisjoint({(1, 2), 3}))
