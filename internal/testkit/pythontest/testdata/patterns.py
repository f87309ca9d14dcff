from collections import deque


def shape(value):
    match value:
        case True:
            return "true"
        case 0 | 1 | -2.5 as small:
            return "small", small
        case None | "a" "b":
            return "other"
        case []:
            return "empty"
        case [x]:
            return "one", x
        case (0, y) | (y, 0):
            return "axis", y
        case x, y if x == y:
            return "diagonal", x
        case [(a, _) as pair, *rest, 9]:
            return a, pair, rest
        case [_, _, *_]:
            return "long"
    return "none"


for value in (True, False, 1, 1.0, -2.5, None, "ab", "a", "", (), [5], range(1), deque([0, 3]), (4, 0), (2, 2), (2, 3)):
    print(shape(value))
for value in (((1, 2), 9), [[1, 2], 3, 4, 9], ("ab", 9), {1}, {1: 2}, iter([1]), frozenset()):
    print(shape(value))
# ---
# A pattern that fails binds nothing, but a guard that fails does not undo it.
a = b = "old"
match 1, 2:
    case a, 3:
        print("no")
    case _, b if b > 5:
        print("no")
print(a, b)
for i in range(5):
    match print("once") or i % 3:
        case 0:
            continue
        case (2 as two) as same:
            break
    print(i)
else:
    print("no")
print(i, two, same, (lambda: two)())
# ---
match {}:  # refused: pattern
    case {}:
        pass
