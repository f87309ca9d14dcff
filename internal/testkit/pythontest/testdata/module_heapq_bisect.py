# The very layout of a heap, in which 1, 1.0 and True tie.
import heapq

for size in range(12):
    items = [(n * 7 % 5, float(n * 7 % 5))[n % 2] for n in range(size)]
    heap = items[:]
    heapq.heapify(heap)
    print(heap, heapq.heappushpop(heap, True), heapq.heappushpop(heap, -1))
    for item in items:
        heapq.heappush(heap, item)
        print(heap, heapq.heapreplace(heap, item + 1))
    while heap:
        print(heapq.heappop(heap), heap)
# ---
from heapq import merge, nlargest, nsmallest

words = ["bb", "a", "cc", "d", "eee"]
for n in -1, 0, 1, 2, 4, 9:
    print(nsmallest(n, words, key=len), nlargest(n, iter(words), key=len), nlargest(n, [1, 2.0, 2, True]))
print(list(merge([1, 3], [1.0, 2], [], [True])), list(merge()), list(merge([3, 1], [3.0, 2], reverse=True)))
print(list(merge(["a", "ccc"], ["b", "dd", "eeee", "f"], key=lambda word: print(word) or len(word))))
# ---
from bisect import bisect, bisect_left, bisect_right, insort, insort_left, insort_right

xs = [1, 2, 2, 4]
for x in range(6):
    print(bisect_left(xs, x), bisect_right(xs, x), bisect(xs, x, 2), bisect_left(xs, x, hi=2), bisect([3, 1, 4, 1], x))
insort(xs, 2.0)
insort_left(xs, True)
insort_right(xs, -3, key=abs)
print(xs, bisect_left(range(10**18), 10**30, key=lambda n: n * n), bisect("ace", "d"))
# ---
import bisect
import heapq

heapq.heappop([])  # error: IndexError
heapq.heapreplace([], 1)  # error: IndexError
heapq.heappush((), 1)  # error: TypeError
heapq.heappush([(1, None)], (1, 2))  # error: TypeError
bisect.bisect([1], 1, -1)  # error: ValueError
bisect.bisect([1], 1, 0, 5)  # error: IndexError
bisect.bisect([1], "a")  # error: TypeError
list(heapq.merge([{1}], [{2}]))  # refused: total order
# ---
import heapq

for take in (heapq.nlargest, heapq.nsmallest):
    for count in range(5):
        for length in range(4):
            source = iter(range(20))
            print(take(count, zip(source, range(length), strict=False)), next(source))
# ---
import heapq

row = [3, 1, 2]
print(heapq.nlargest(3, row, key=lambda item: row.insert(0, 9) or item), row)
