"""LeetCode 2038, Remove Colored Pieces if Both Neighbors are the Same Color.

The first player deletes an A that stands between two As, and the second a B between two Bs. Who cannot move loses.

Flags: --letters AB
"""


def moves(word: str, side: int) -> list[str]:
    three = "AB"[side] * 3
    return [word[:i] + word[i + 1 :] for i in range(1, len(word) - 1) if word[i - 1 : i + 2] == three]
