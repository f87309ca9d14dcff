# Of equal items the first wins, and a sort keeps their order even in reverse.
words = ["bb", "a", "cc", "d"]
print(min(words, key=len), max(words, key=len), max(*words, key=len), min(1, 1.0, True), max([], default=None))
print(sorted(words, key=len), sorted(words, key=len, reverse=True), sorted([1, True, 1.0, 0], reverse=1), sorted("bca"))
print(max({1: 5, 2: 3}), max([1], default=9), min([[2], [1, 3]]), max(1, 2, key=None), max({1}, {2}), min("ba"))
numbers = [n * 37 % 101 for n in range(300)]
print(sorted(range(300), key=lambda i: numbers[i] % 7, reverse=True), sorted(numbers))
words.sort(key=lambda word: print(word, words) or len(word), reverse=True)
print(words, words.sort(), words)
start = [0]
print(sum([]), sum([[1], [2]], start), start, sum([1], start=0.5))
print(sum([(1,)], ()), all([]), any([]), all("a"), any([0, ""]))
# ---
# What each takes from an iterator that it shares.
items = iter(range(20))
print(list(zip(items, "ab")), next(items), list(zip("ab", items)), next(items))
print(list(zip(items, items, "a")), next(items), list(map(max, items, [0])), next(items))
pairs = enumerate(zip(items, ""))
print(list(pairs), list(pairs), next(pairs, None), next(items))
print(list(zip()), list(zip("ab")), list(zip(*[(1, 2), (3, 4)])), list(zip("ab", "cd", strict=True)))
print(list(enumerate("ab", 2**63 - 1)), list(enumerate("a", start=True)), list(enumerate(iterable="a")))
print(list(filter(None, [0, 1, "", "a"])), list(map(pow, [2, 3], [3, 2], [5, 5])))
print(list(reversed("ab")), list(reversed((1, 2))))
# ---
# They are lazy, but take their iterator at the call.
xs = [1, 2]
mapped, backwards = map(print, xs), reversed(xs)
xs.append(3)
print("made", next(mapped), list(backwards))
d = {1: 2}
keys = enumerate(d)
d[3] = 4
next(keys)  # error: RuntimeError
# ---
xs = [2, 1]
max([])  # error: ValueError
min(iter([]), key=abs)  # error: ValueError
max(1)  # error: TypeError
max()  # error: TypeError
max(1, 2, default=0)  # error: TypeError
min(1, "a")  # error: TypeError
sum(["a"])  # error: TypeError
sum(["a"], "")  # error: TypeError
sorted([1, "a"])  # error: TypeError
sorted([None, None])  # error: TypeError
sorted(xs, abs)  # error: TypeError
sorted(xs, reverse=None)  # error: TypeError
xs.sort(key=lambda n: xs.append(n) or n)  # error: ValueError
map(abs, 5)  # error: TypeError
map(abs)  # error: TypeError
filter(None, 5)  # error: TypeError
zip([], 5)  # error: TypeError
enumerate([], 1.0)  # error: TypeError
reversed(5)  # error: TypeError
list(zip("ab", "a", strict=True))  # error: ValueError
list(zip("a", "a", "ab", strict=True))  # error: ValueError
list(reversed(dict.fromkeys(range(2000)).items()))  # refused: reversed(list(
