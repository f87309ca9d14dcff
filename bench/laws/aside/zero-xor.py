"""AtCoder ARC131 C, Zero XOR.

The numbers are distinct, and their XOR is not 0. A move removes one. Who leaves numbers whose XOR is 0, or none, wins.

Flags: --items 1.. --where "len(set(p)) == len(p) and xor_of(p) != 0"
"""

Row = tuple[int, ...]


def xor_of(numbers: Row) -> int:
    total = 0
    for number in numbers:
        total ^= number
    return total


def moves(numbers: Row) -> list[Row]:
    if xor_of(numbers) == 0:
        return []
    return [numbers[:i] + numbers[i + 1 :] for i in range(len(numbers))]
