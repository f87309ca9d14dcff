# Numbers on each side of the sizes at which an evaluator changes how it holds them.
import math

BITS = (0, 31, 53, 62, 63, 64, 130)
EDGES = [sign * ((1 << bits) + step) for bits in BITS for step in (-1, 0, 1) for sign in (1, -1)]
for n in EDGES + [True, False]:
    print(abs(n), n.bit_length(), n.bit_count(), bin(n), oct(n), hex(n), str(n), float(n), int(str(+n)), int(hex(n), 0))
    print(math.isqrt(abs(n)), math.isqrt(n * n), round(n), round(n, -1), round(n, -18), round(n, 2), math.floor(n))
    print([divmod(n, d) for d in (1, -1, 7, -7, 1 << 62, -(1 << 62))], [math.gcd(n, d) for d in (0, 6, -(1 << 62))])
    print([pow(n, e, d) for e in (0, 5, 1 << 64) for d in (1, -1, 7, -7, (1 << 62) - 1, 1 << 70)], sum([n, n, n], 1))
    print(min(n, 1), max(n, 1), min([1, n, 1.0]), max((1, n, 1.0)), sorted([n, 1, -n, 1.0], reverse=True))
# ---
import math

print([round(x) for x in (0.5, 1.5, -0.5, -2.5, 1e22)], [round(n, -1) for n in (5, 15, 25, -5, -15, 26)])
print([round(x, d) for x in (2.675, -0.04, 25.0, -35.0, 1e300, math.inf) for d in (-400, -1, 0, 1, 2, 400, 10**30)])
print(pow(3, -1, 7), pow(3, -2, -7), pow(2, -1, 1), pow(base=2, exp=5, mod=None), round(number=2.5, ndigits=None))
print([math.comb(n, k) for n in (0, 5, 70) for k in (0, 2, 35, 71)], math.comb(10**30, 2), math.factorial(25))
print([math.log2(2**k) for k in (0, 29, 1023, 1024, 5000)], [math.log10(10**k) for k in range(23)], math.log(8, 2))
print(math.log(1), math.log(math.e), math.log(10**400), math.exp(0), math.exp(1), math.exp(-1000), math.log(math.inf))
print(2**0.5, 8 ** (1 / 3), 10.0**22, 10**-3, (-2.0) ** 3, 0.0**0, 0.0**-math.inf, (-1.0) ** math.inf, 2.0**-1074)
print((2.0).is_integer(), (2.5).is_integer(), math.inf.is_integer(), int("-0b11", base=0), int(" 1_0 "), int("z", 36))
# ---
import math

pow(2, -1, 4)  # error: ValueError
pow(2, 1, 0)  # error: ValueError
pow(2.0, 1, 3)  # error: TypeError
round(1.7e308, -308)  # error: OverflowError
round(math.inf)  # error: OverflowError
round(1.5, 1.0)  # error: TypeError
int(1, 10)  # error: TypeError
int("010", 0)  # error: ValueError
math.exp(710)  # error: OverflowError
math.log(0)  # error: ValueError
math.log(2, 1)  # error: ZeroDivisionError
math.pow(0, -1)  # error: ValueError
math.pow(-8, 0.5)  # error: ValueError
math.comb(-1, 0)  # error: ValueError
math.isqrt(4.0)  # error: TypeError
0.0**-1  # error: ZeroDivisionError
10.0**400  # error: OverflowError
(-8) ** 0.5  # refused: complex
float("nan")  # refused: nan
(1).to_bytes  # refused: not covered
