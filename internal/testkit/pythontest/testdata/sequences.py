# Every slice is read, replaced and deleted.
bounds = None, -7, -2, 0, 1, 4, 7
for low in bounds:
    for high in bounds:
        for step in None, 2, -1, -3:
            read = list(range(5))[low:high:step]
            replaced, deleted = list(range(5)), list(range(5))
            replaced[low:high:step] = "xy" if step is None else "x" * len(read)
            del deleted[low:high:step]
            print(read, replaced, deleted, tuple(range(5))[low:high:step], range(1, 10, 2)[low:high:step])
# ---
# Names share a list. += changes it, and + does not.
a = b = [1]
a += [2]
a += "x"
a += (n for n in range(2))
a = a + [3]
b *= 2
print(a, b, a is b)
rows = [[0] * 2] * 2
rows[0][0] = 1
copied = rows[:]
copied[1].append(2)
print(rows, copied is rows, copied[0] is rows[0], list(rows) is rows)
t = u = (1,)
t += (2,)
print(t, u)
# ---
# A list may be its own operand.
a = [1, 2]
a += a
a.extend(a)
a[1:2] = a
a[::-1] = a
print(a)
a = [1]
a.extend(n + 1 for n in a if n < 5)
a += (n * 2 for n in a if n in (5, 10))
print(a)
a.append(a)
print(a, a == a, a in a)
# ---
# The list in a tuple has changed by the time that the store fails.
t = ([1], 2)
t[0].append(2)
print(t)
t[0] += [3]  # error: TypeError
# ---
# A loop over a list goes by index.
a = [1, 2, 3, 4, 5]
for n in a:
    a.remove(n)
print(a)
for n in a:
    if n < 9:
        a.append(n + 4)
print(a)
for n in reversed(a):
    print(n, a.pop(), a.pop())
a = [1]
items = iter(a)
print(list(items), a.append(2), list(items))
# ---
a = [3, 1, 2, 1]
a.insert(-100, 0)
a.insert(100, 9)
a.insert(-1, 8)
print(a, a.index(1), a.index(1, 3), a.index(1, -4, 100), a.count(True), a.copy(), a.pop(), a.pop(0), a.pop(-2))
print(a.remove(1.0), a.reverse(), a, a.clear(), a, [1] * -1, 2 * (1, 2), (1, 2).index(2), (1, 1).count(1))
print((), (1,), [()], tuple("ab"), list({1: 2}), tuple(), list(), [*"ab", *range(2)], (*[1], 2))
print([1, 2] < [1, 2, 0], (2,) > (1, 9), [1] == (1,))
print([] < [[]], (1, "a") < (2, 0), (None, 1) < (None, 2), [[1]] == [[1.0]])
# ---
r = range(10, 0, -3)
print(r, range(3), list(r), len(r), r[-1], r[1:], r[::-1], 4 in r, 5 in r, "a" in r, r.index(4), r.count(7))
print(r.start, r.stop, r.step)
print(range(0) == range(5, 2), range(1, 2) == range(1, 3, 5), range(2) == [0, 1], bool(range(0)))
huge = range(-(10**30), 10**30, 7)
print(huge[5], huge[-1], 10**29 in huge, next(reversed(huge)), huge[10**25 :][:2], bool(huge))
print(list(range(2**62 - 2, 2**62 + 2)), list(range(2**63 - 2, 2**63 + 2)), list(range(0, 2**64, 2**63 - 1)))
for n in range(-(2**63) + 1, -(2**63) - 2, -1):
    print(n)
for i in range(3):
    i += 10
print(i, {range(0): 1}[range(3, 3)])
# ---
a = [1, 2, 3]
a[3]  # error: IndexError
a[-4] = 0  # error: IndexError
del a[3]  # error: IndexError
a[None]  # error: TypeError
a[1.0:]  # error: TypeError
a[::2] = [1]  # error: ValueError
a[:] = 1  # error: TypeError
a + (1,)  # error: TypeError
a * a  # error: TypeError
a += 1  # error: TypeError
a < (1,)  # error: TypeError
[1] < ["a"]  # error: TypeError
[].pop()  # error: IndexError
a.pop(3)  # error: IndexError
a.remove(4)  # error: ValueError
a.index(1, 1)  # error: ValueError
a.append(1, 2)  # error: TypeError
a.add(1)  # error: AttributeError
(1, 2)[0] = 1  # error: TypeError
(1, 2).sort()  # error: AttributeError
range(1, 2, 0)  # error: ValueError
range(3)[3]  # error: IndexError
range(3) < range(4)  # error: TypeError
range(3) + range(4)  # error: TypeError
len(range(10**30))  # error: OverflowError
# ---
row = [3, 1, 2]
row.sort(key=lambda item: len(row) - item)
print(row)
row.sort(key=lambda item: row.append(item) or row.pop())  # error: ValueError
# ---
row = [3, 1, 2]
row.sort(key=lambda item: row.extend([]) or 0)  # refused: being sorted
# ---
row = [3, 1, 2]
row.sort(key=lambda item: row.sort(key=abs) or item)
print(row)
