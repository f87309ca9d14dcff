# Toads and Frogs: the first player moves a T to the
# right, and the second an F to the left. It steps to
# a free place (a dot), or hops over one of the other
# kind to a free place.
RULES = [
    [("T.", ".T"), ("TF.", ".FT")],
    [(".F", "F."), (".TF", "FT.")],
]


def moves(row: str, side: int) -> list[str]:
    return [
        row[:i] + new + row[i + len(old) :]
        for old, new in RULES[side]
        for i in range(len(row))
        if row.startswith(old, i)
    ]
