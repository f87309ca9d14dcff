"""The number of moves is fixed, and a stack counts them."""

SIZE = 100_000


def solve(word: str) -> bool:
    stack: list[str] = []
    for letter in word:
        if stack and stack[-1] == letter:
            stack.pop()
        else:
            stack.append(letter)
    return (len(word) - len(stack)) // 2 % 2 == 1
