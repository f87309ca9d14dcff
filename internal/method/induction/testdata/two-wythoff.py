def moves(x, y):
    yield from ((t, y) for t in range(x))
    yield from ((x, t) for t in range(y))
    for s in range(1, x + 1):
        for t in range(max(1, s - 1), min(y, s + 1) + 1):
            yield x - s, y - t
