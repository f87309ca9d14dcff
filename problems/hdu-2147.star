"""kiki's game (HDU 2147)

A coin starts in the top right corner of a board. A turn moves it one cell left, down,
or both. Who cannot move loses. That is the king's game in a mirror.
"""

cases = "0 0"
samples = [("5 3\n5 4\n6 6\n0 0\n", "What a pity!\nWonderful!\nWonderful!\n")]

def read(inp):
    return inp.int(1, 2000), inp.int(1, 2000)

def answer(case):
    return "Wonderful!" if solve("king", board=case).outcome == "win" else "What a pity!"
