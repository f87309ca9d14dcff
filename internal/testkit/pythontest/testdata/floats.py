import math

print(0.1 + 0.2, 1 / 3, 1e15, 1e16, 1e-4, 1e-5, 1.5e300, 5e-324)
print(-0.0, 1.0, 1_0.5, .5, 5., 1e22, 1e23, 123456789.123456789)
for a in 7.5, -7.5, 0.0, -0.0, 6.0, 0.3:
    for b in 2, -2.0, 0.1, math.inf:
        print(a // b, a % b, divmod(a, b), a / b)
print([round(x) for x in (0.5, 1.5, 2.5, -0.5, -1.5, 0.49999999999999994, 1e20)])
print(round(2.675, 2), round(0.125, 2), round(0.375, 2))
print(round(-0.04, 1), round(1250.0, -2), round(1.5, 400), round(2.5, None))
print(2**0.5, 2.0**10, (-8.0) ** 3, (-2) ** 2.0, 0.0**0, 4**-0.5, 10.0**-3, 1000 ** (1 / 3), (1 + 5**0.5) / 2)
print(2**53 + 1 == 2.0**53, 2**53 + 1 > 2.0**53, 10**400 > 1e308, 10**400 < math.inf, 1 == 1.0, 0.0 == -0.0)
print({1.0: "a"}[1], {2**70: "b"}[2.0**70], {0.0: "c"}[-0.0], 1.0 in range(3), 1.5 in range(3), (1, 2.0) == (1.0, 2))
print(float("1.5"), float(" -inf "), float("1e3"), float("1_0"), float("Infinity"), float(True), float(), float(2**70))
print(bool(0.0), bool(-0.0), bool(1e-300), abs(-0.0), (2.0).is_integer(), (2.5).is_integer(), 1e308 * 10, -math.inf)
print(max(1, 1.0), max(1.0, 1), min(math.inf, 3))
print(sum([0.1] * 10), sorted([2, 1.5, True, -math.inf]), sum([1e100, 1, -1e100]))
# ---
import math
from math import e, pi

print(pi, e, math.floor(-2.5), math.ceil(-2.5), math.trunc(-2.5), math.floor(10**30), math.ceil(1e20), math.floor(True))
print(math.sqrt(2), math.sqrt(10**40), math.isqrt(10**40 - 1), math.isqrt(0), math.fabs(-3), math.pow(2, 10))
print(math.gcd(), math.gcd(-4), math.gcd(0, 0), math.gcd(12, -18, 8), math.gcd(2**70, 6**40))
print(math.lcm(), math.lcm(-4), math.lcm(4, 6, 10), math.lcm(0, 3), math.lcm(3, 0, 5), math.lcm(True))
print(math.comb(5, 2), math.comb(2, 5), math.comb(100, 50), math.comb(10**20, 2), math.factorial(0), math.factorial(25))
print(math.perm(5), math.perm(5, 2), math.perm(2, 5), math.perm(2, 10**30), math.perm(10**20, 2), math.perm(0, 0))
print(math.prod([]), math.prod(range(1, 25)), math.prod([2, 0.5]), math.prod([2], start="a"))
print(math.log(8, 2), math.log(125, 5), math.log(1000, 10))
print(math.log10(1000), math.log2(2**70), math.log(1), math.exp(0))
print(math.log(10), math.exp(1), math.log2(10), int(math.log2(2**53 - 1)), math.log2(2**2000), math.log10(10**15))
print(math.isinf(math.inf), math.isfinite(1), math.isnan(0.0))
# ---
import math

1.0 / 0  # error: ZeroDivisionError
1.0 // 0  # error: ZeroDivisionError
1 % 0.0  # error: ZeroDivisionError
0.0**-1  # error: ZeroDivisionError
10.0**400  # error: OverflowError
int(math.inf)  # error: OverflowError
round(math.inf)  # error: OverflowError
float(10**400)  # error: OverflowError
float("one")  # error: ValueError
[1, 2][1.0]  # error: TypeError
range(2.0)  # error: TypeError
"a" * 2.0  # error: TypeError
math.sqrt(-1)  # error: ValueError
math.log(0)  # error: ValueError
math.exp(1000)  # error: OverflowError
math.isqrt(-1)  # error: ValueError
math.isqrt(4.0)  # error: TypeError
math.gcd(2.0, 4)  # error: TypeError
math.lcm(0, 1.5)  # error: TypeError
math.comb(-1, 2)  # error: ValueError
math.perm(3, -1)  # error: ValueError
math.factorial(-1)  # error: ValueError
math.inf - math.inf  # refused: nan
float("nan")  # refused: nan
(-8) ** 0.5  # refused: complex
# ---
import math

print(math.hypot(), math.hypot(-3), math.hypot(3, 4), math.hypot(1, True, 0.1), math.hypot(-0.0), math.hypot(1e200, 3e199))
print([math.hypot(x, y / 7) for x in range(9) for y in range(9)], math.hypot(10**18 + 1, 10**17))
math.hypot("3", 4)  # error: TypeError
math.hypot(10**400)  # error: OverflowError
math.hypot(1e-300, 1)  # refused: large or small
math.hypot(math.inf, 1)  # refused: large or small
math.hypot(3 * 1801439850948199, 4 * 1801439850948199)  # refused: either way
