"""Lost when the diameter, in edges, leaves 1 by 3."""

SIZE = 200_000


def solve(parents: list[int]) -> bool:
    height = [0] * len(parents)
    diameter = 0
    for child in range(len(parents) - 1, 0, -1):
        parent = parents[child]
        diameter = max(diameter, height[parent] + height[child] + 1)
        height[parent] = max(height[parent], height[child] + 1)
    return diameter % 3 != 1
