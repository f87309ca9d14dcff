from collections import Counter

c = Counter("abracadabra")
print(c, dict(c), c["z"], "z" in c, c.get("z"))
print(len(c), c.total(), "".join(c.elements()), Counter(), isinstance(c, dict))
print(c.most_common(), c.most_common(3), c.most_common(1), c.most_common(0), c.most_common(-1), c.most_common(99))
print(Counter({"a": 0, "b": -1}), Counter(a=2), Counter("a", a=2), Counter(c) == c, Counter([1, True, 1.0]), c.copy())
c["z"] -= 1
del c["q"], c["a"]
c.update("bb")
c.update({"c": 5}, d=1)
c.subtract("rrr")
c.subtract({"y": 0})
print(list(c.items()), list(c.elements()), list(+c), list(-c), type(c) is Counter, type(c) is dict)
print(Counter(a=0) == Counter(), Counter(a=0) == {}, Counter(a=1) == {"a": 1}, Counter(a=1) < Counter(a=1, b=1))
print(Counter(a=1) <= Counter(b=1), Counter() >= Counter(a=-1), Counter(a=1) > Counter(a=1, b=0))
# ---
# An operator keeps only positive counts, in the order of its operands.
from collections import Counter
from operator import add, and_, iadd, iand, ior, isub, or_, sub

for operate in add, sub, and_, or_, iadd, isub, iand, ior:
    left, right = Counter(a=3, b=1, c=-2, d=0, e=True), Counter(z=1, y=-1, c=4, b=1, a=1, e=1)
    result = operate(left, right)
    print(list(result.items()), result is left)
# ---
from collections import Counter

Counter([[]])  # error: TypeError
Counter(5)  # error: TypeError
list(Counter(a=1.5).elements())  # error: TypeError
# ---
from collections import defaultdict

d = defaultdict(list)
d[1].append(2)
print(d[3], 4 in d, d.get(5), d, d == {1: [2], 3: []}, d.copy()[6], len(d), d.pop(3), isinstance(d, dict))
counts = defaultdict(int, {"a": 1}, b=2)
counts["c"] += 1
counts.update([("d", 4)])
nested = defaultdict(lambda: defaultdict(int))
nested[1][2] += 3
numbers = defaultdict(lambda: len(numbers))
print(counts, nested[1], [numbers[c] for c in "abac"], defaultdict())
# ---
from collections import defaultdict

d = defaultdict(int, {1: 1})
for key in d: d[key + 1]  # error: RuntimeError
defaultdict()[1]  # error: KeyError
defaultdict(5)  # error: TypeError
# ---
from collections import deque

d = deque("abc")
d.append("d")
d.appendleft("z")
d.extendleft("12")
d.rotate(2)
d.rotate(-10)
d[1] = "!"
del d[2]
print(d, d.pop(), d.popleft(), d[0], d[-1], len(d), "a" in d, list(reversed(d)), d.count("a"), d.maxlen)
d.extend(d)
d += "x"
d.insert(1, "i")
d.remove("x")
d.reverse()
print(d, d.index("i"), d == d.copy(), d == list(d), deque([1]) < deque([2]), deque([1]) + deque([2]), bool(deque()))
window = deque(range(5), maxlen=3)
window.append(5)
window.appendleft(0)
print(window, deque("ab", 0))
queue = deque([1])
while len(queue) < 40:
    n = queue.popleft()
    queue.extend((2 * n, 2 * n + 1))
print(queue)
# ---
from collections import deque

d = deque([1, 2])
for n in d: d.append(n)  # error: RuntimeError
for n in reversed(d): d.append(n)  # error: RuntimeError
deque().pop()  # error: IndexError
deque().popleft()  # error: IndexError
d[2]  # error: IndexError
d[:1]  # error: TypeError
d + [1]  # error: TypeError
d.remove(3)  # error: ValueError
deque([], -1)  # error: ValueError
