def moves(stones, most):
    for t in range(1, min(stones, most) + 1):
        yield stones - t, 2 * t
