from itertools import combinations


def moves(p):
    for i, j in combinations(range(3), 2):
        for s in range(p[i] + 1):
            for t in range(p[j] + 1):
                if s + t > 0:
                    q = list(p)
                    q[i] -= s
                    q[j] -= t
                    yield q
