def moves(n, most):
    for t in range(1, most + 1):
        if t > n:
            break
        yield n - t, t
