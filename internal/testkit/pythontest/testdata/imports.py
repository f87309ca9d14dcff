math.gcd(4, 6)  # error: NameError
read = sys.stdin.readline  # error: NameError
sys.setrecursionlimit(5000)  # error: NameError
threading.stack_size(1 << 26)  # error: NameError
alias = math  # error: NameError
import math
import sys
import threading

print(math.pi, sys.maxsize)
threading.stack_size(0)
# ---
def root(n):
    return math.isqrt(n)


import math

alias = math
print(root(17), alias.pi)
# ---
for i in range(2):
    if i:
        print(string.digits)
    import string  # noqa: F401
if not i:
    import heapq
heapq.heapify([])  # error: NameError
# ---
def load():
    global math
    import math


def main():
    print(math.pi)  # error: NameError
    load()
    print(math.e)


main()
# ---
def main():
    print(math.pi)  # error: UnboundLocalError
    if main:
        import math
    print((lambda: math.e)())


main()
# ---
import math


def main():
    if not math.pi:  # error: UnboundLocalError
        import math  # noqa: F401


main()
