def moves(p):
    """Kayles, where a ball hits up to k pins."""
    return [split((a,), (p[0] - a - hit,)) for hit in range(1, k + 1) for a in range(p[0] - hit + 1)]
