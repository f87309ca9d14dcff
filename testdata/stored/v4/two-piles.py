"""Take up to k from one pile."""


def moves(a, b):
    for take in range(1, k + 1):
        if take <= a:
            yield a - take, b
        if take <= b:
            yield a, b - take
