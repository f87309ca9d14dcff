# Division rounds down, and a remainder has the divisor's sign.
for a in 7, -7, 0, 6, -6:
    for b in 2, -2, 3, -3, 1, -1:
        print(a // b, a % b, divmod(a, b), a / b)
# ---
# Every operator, on both sides of each size at which a representation may change.
edges = [s * (2**k + d) for k in (31, 32, 53, 60, 61, 62, 63, 64) for d in (-1, 0, 1) for s in (1, -1)]
for a in edges:
    print(-a, ~a, abs(a), a + 1, a - 1, a * 2, a * -1, a // -1, a % -1, a << 1, a >> 1, a >> 64, a.bit_length())
    print(a.bit_count(), hex(a), float(a), a == float(a), a < float(a), {a: 1}.get(a + 1 - 1), int(str(a)) == a)
    for b in edges[::5]:
        print(a + b, a - b, a * b, a // b, a % b, a & b, a | b, a ^ b, a < b, a == b, a / b)
# ---
# A large number that has shrunk is an ordinary one.
n = 2**70 - (2**70 - 1)
print([5, 6][n], "ab" * n, n in {1}, list(range(n)), n == True, {1: "a"}[n], 1 << n)
# ---
# A bool is an int.
print(True + True, True * 3, -True, +True, ~True, True // True, True % 2, True**2, True << 1, abs(True))
print(True & False, True | False, True ^ True, True & 1, 1 | False, True > False, True == 1, True == 1.0)
print([1, 2][True], "ab"[False], "a" * True, range(True), [0, 1, 2][True:], int(True), round(True), divmod(True, True))
print({1: 5}.get(2 > 0), {True: "a", 1: "b", 1.0: "c"}, {0: 1}[False], len({0, False, 0.0}), (1, 0) == (True, False))
print(isinstance(True, int), isinstance(1, bool), type(True) == int, type(True) is bool, sum([True, True]))
print(max(1, True), max(True, 1), min(0, False), True.bit_length(), bin(True), chr(True) == "\x01", f"{True:d} {True}")
# ---
print(2**10, 2**0, 0**0, (-2) ** 3, -(2**2), -2**2, 2**3**2, 2**-1, (-2) ** -2, 10**30, (-1) ** (10**30), 1 ** (10**30))
print(pow(3, 200, 1000), pow(3, 5, -7), pow(-3, 5, 7))
print(pow(3, -1, 7), pow(5, 0, 1), pow(2, 10**30, 10**9 + 7), pow(2, 3))
print(1 << 0, -1 << 70, -1 >> 70, -5 >> 1, 5 >> 10**30, 0 << 10**9, -6 & 0xFF, -6 | 3, -6 ^ 3, ~5, (-5).bit_count())
print(1_000, 0x_ff, 0B11, 0o17, 00, bin(-5), oct(8), hex(-255), (0).bit_length())
print(round(15, -1), round(25, -1), round(-25, -1), round(1234, 2), round(5, -5), round(10**30 + 5 * 10**9, -10))
print(int(" -12 "), int("+1_0"), int("ff", 16), int("0xFF", 16), int("0b11", 0), int("z", 36), int("007"), int())
print(int(2.9), int(-2.9), int(1e20), int("10", base=2), 10**400 / 10**399, 1 / 10**400, (2**53 + 1) / 1)
# ---
1 // 0  # error: ZeroDivisionError
1 % 0  # error: ZeroDivisionError
1 / 0  # error: ZeroDivisionError
2**70 // False  # error: ZeroDivisionError
divmod(1, 0)  # error: ZeroDivisionError
0**-1  # error: ZeroDivisionError
1 << -1  # error: ValueError
1 >> -1  # error: ValueError
pow(2, -1, 4)  # error: ValueError
pow(2, 2, 0)  # error: ValueError
pow(2.0, 2, 3)  # error: TypeError
10**400 / 1  # error: OverflowError
10**400 + 0.5  # error: OverflowError
int("1.0")  # error: ValueError
int("")  # error: ValueError
int("1__0")  # error: ValueError
int("010", 0)  # error: ValueError
int("2", 2)  # error: ValueError
int("1", 37)  # error: ValueError
int(1, 10)  # error: TypeError
int(None)  # error: TypeError
1 + "1"  # error: TypeError
1 < None  # error: TypeError
-"a"  # error: TypeError
1 & 1.0  # error: TypeError
bin(1.0)  # error: TypeError
len(5)  # error: TypeError
(5)[0]  # error: TypeError
(5)()  # error: TypeError
