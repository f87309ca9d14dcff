"""Stone Game (Timus 1180)

A turn takes a power of two from one pile, and who takes the last stone wins. The least
winning amount is asked too.
"""

cases = "one"
samples = [("8\n", "1\n2\n")]

def read(inp):
    return inp.int(1, pow(10, 250))

# No power of two is a multiple of 3, so those above 2 change nothing.
def answer(n):
    game = solve("1 2", piles=(n,))
    return "1\n%d" % (n - game.best[0]) if game.outcome == "win" else "2"
