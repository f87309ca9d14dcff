"""The count of odd numbers decides, by its remainder by 4. At 1, the length must be even."""

SIZE = 100
MOST = 10**9


def solve(numbers: list[int]) -> bool:
    odd = sum(number % 2 for number in numbers)
    return odd % 4 in (0, 3) or (odd % 4 == 1 and len(numbers) % 2 == 0)
