def every(a, b=2, /, c=3, *rest, d, e=5, **named):
    return a, b, c, rest, d, e, named


print(every(1, d=4), every(1, 2, 3, 4, 5, e=0, d=1, z=2), every(1, a=7, d=0), every(*"ab", *[1, 2], **{"d": 1}, y=2))
print((lambda *a, **k: (a, k))(), (lambda a, b=1: a - b)(b=2, a=5), (lambda *, k=1: k)(), (lambda: None)())
every()  # error: TypeError
every(1)  # error: TypeError
every(1, 2, 3, c=3, d=4)  # error: TypeError
every(1, d=1, **{"d": 2})  # error: TypeError
every(1, d=1, **{1: 2})  # error: TypeError
every(*1)  # error: TypeError
(lambda a: a)(1, 2)  # error: TypeError
(lambda a: a)(b=1)  # error: TypeError
(lambda a, /: a)(a=1)  # error: TypeError
len([], [])  # error: TypeError
len(obj=[])  # error: TypeError
# ---
# A default is evaluated once, by the def.
n = 1


def remember(item, seen=[], bound=n):
    seen.append(item)
    return seen, bound


n = 2
print(remember(1), remember(2), remember(3, []))


def nothing(**named):
    named["x"] = 1
    return


options = {}
print(nothing(**options), options)
# ---
# A closure shares a variable, and does not copy its value.
print([f() for f in [lambda: n for n in range(3)]], [f() for f in [lambda n=n: n for n in range(3)]])
print([f() for f in (lambda: n for n in range(3))])


def late():
    made = []
    for i in range(2):
        made.append(lambda: i)
        made += [lambda: (i, j) for j in range(i + 1)]
    i = 9
    return [f() for f in made]


def counter(count):
    def middle():
        def step(by=1):
            nonlocal count
            count += by
            return count

        return step

    return middle(), lambda: count


step, read = counter(10)
other, _ = counter(0)
print(late(), step(), step(5), other(), read())
# ---
memo = {}
calls = 0


def ways(n):
    global calls, made_here
    calls += 1
    made_here = n
    if n not in memo:
        memo[n] = 1 if n < 2 else ways(n - 1) + ways(n - 2)
    return memo[n]


def depth(n):
    def is_even(k):
        return k == 0 or is_odd(k - 1)

    def is_odd(k):
        return k != 0 and is_even(k - 1)

    return is_even(n)


print(ways(100), calls, made_here, depth(801))
# ---
# A function is looked up when it is called, and a built-in's name may be taken.
def first():
    return second() + len("ab")


def second():
    return 1


print(first())


def second():
    return 10


def shadow(sum, max=3):
    list = [sum, max]
    return list


add = [].append
print(first(), shadow(1), add(1), list.count([1, 1], 1), int.bit_length(8))
# ---
def twice(function):
    print("twice")
    return lambda n: function(function(n))


def plus(k):
    print("plus", k)
    return lambda function: lambda n: function(n) + k


@twice
@plus(1)
def double(n):
    return 2 * n


print(double(1))
# ---
n = 1


def read_early():
    print(n)  # error: UnboundLocalError
    n = 2


read_early()
# ---
def maybe(flag):
    if flag:
        value = 1
    return value  # error: UnboundLocalError


print(maybe(True))
maybe(False)
# ---
def outer():
    def inner():
        return later  # error: NameError

    inner()
    later = 1


outer()
# ---
def dropped():
    for n in range(2):
        if n == 0:
            value = 1
        del value  # error: UnboundLocalError


dropped()
# ---
# An error within a built-in belongs to the script's innermost line.
def key(n):
    return 1 // n  # error: ZeroDivisionError


sorted([1, 0], key=key)
# ---
# A lone * is spread after the keywords are evaluated.
def show(*arguments, **keywords):
    print(arguments, keywords)


items, named = [1], {"a": 1}
show(*items, x=items.append(2))
show(0, *items, x=items.append(3))
show(*items, **{"x": items.pop()})
show(*(named.pop(key) for key in "a"), **named)
show(*items, x=(items := [9]), y=items.append(8))
show(*map(print, "ab"), x=print("first"))
