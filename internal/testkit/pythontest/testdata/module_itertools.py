from itertools import combinations, combinations_with_replacement, permutations, product

for pool in "", "a", "aba", "abcde":
    for r in range(5):
        for make in combinations, combinations_with_replacement, permutations:
            print(["".join(row) for row in make(pool, r)])
        print(["".join(row) for row in product(pool[:3], repeat=r)])
print(list(product()), list(product("ab", [], "c")))
print(list(product("ab", range(2), repeat=2)), list(permutations([1, 2, 3])))
xs = [1, 2]
rows = product(xs, iter(xs)), permutations(xs), combinations(xs, r=True)
xs.clear()
print([list(each) for each in rows], next(product(range(10), repeat=50)), next(permutations(range(30))))
# ---
from itertools import *

print(list(islice(count(), 3)), list(islice(count(2**63 - 1), 2)), list(islice(count(0.5, -1), 3)), next(count(True)))
print(list(islice(cycle("ab"), 5)), list(cycle([])))
print(list(repeat(1, 2)), list(repeat(1, -1)), list(zip("ab", repeat(0))))
print(list(accumulate([1, 2, 3])), list(accumulate([], initial=0)))
print(list(accumulate([1, 3, 2], max)), list(accumulate("ab")))
print(list(accumulate([[1], [2]], initial=[])), list(chain("ab", [], [1])), list(chain.from_iterable(["ab", "c"])))
print(list(compress("abc", [1, 0])), list(filterfalse(None, [0, 1])))
print(list(starmap(pow, [(2, 3)])), list(pairwise("abc")))
print(list(dropwhile(bool, [1, 0, 1])), list(takewhile(bool, [1, 0, 1])), list(pairwise("a")), next(chain("a", 5)))
print(list(zip_longest("abc", [1], fillvalue=0)), list(zip_longest()), list(zip_longest("", "a")))
first, second = tee(n * n for n in range(4))
print(next(first), next(first), list(second), list(first), tee(5, 0))
# ---
# How much each takes from an iterator.
from itertools import compress, islice, pairwise, takewhile

for start in None, 0, 2, 5:
    for stop in None, 0, 3, 4, 20:
        for step in None, 3:
            items = iter(range(9))
            print(list(islice(items, start, stop, step)), next(items, None))
items = iter(range(20))
print(next(islice(items, 5)), list(takewhile(lambda n: n < 3, items)))
print(list(compress(items, [1])), next(pairwise(items)))
print(next(items))
# ---
# A group shares the iterator, and is empty once the next has begun.
from itertools import groupby

print([(key, "".join(group)) for key, group in groupby("aabccca")], list(groupby([])))
print([(key, list(group)) for key, group in list(groupby("aab"))])
print([(key, next(group)) for key, group in groupby([1, True, 3, 2, 4], key=lambda n: print(n) or n % 2)])
items = iter("aaabbc")
groups = groupby(items)
key, group = next(groups)
print(next(group), next(items), list(group), list(group), next(groups)[0], list(group), list(items), list(groups))
# ---
import itertools as it

it.islice("a", -1)  # error: ValueError
it.islice("a", 1.0)  # error: ValueError
it.islice("a", 0, 1, 0)  # error: ValueError
it.islice(5, 1)  # error: TypeError
it.combinations("a", -1)  # error: ValueError
it.combinations("a")  # error: TypeError
it.permutations("a", 1.0)  # error: TypeError
it.product("a", repeat=-1)  # error: ValueError
it.product("a", 2)  # error: TypeError
it.count("a")  # error: TypeError
it.repeat(1, None)  # error: TypeError
it.groupby(5)  # error: TypeError
it.accumulate(5)  # error: TypeError
it.chain.from_iterable(5)  # error: TypeError
it.tee("a", -1)  # error: ValueError
# ---
from itertools import tee

# A tee is the first of its own copies, and the others begin where it stands.
a, b = tee(range(9))
print(next(b), next(b), next(a))
c, d, e = tee(a, 3)
print(c is a, next(a), next(c), next(d), list(b), list(e), list(d), list(a))
