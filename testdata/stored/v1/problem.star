"""Everything at once"""

cases = "0"
max_cases = 4
label = "#%d "
samples = [("2\n1 2\nS.\nab\n1 2\n1 1\n0\n1 2 -1\n0\n", "#1 win (1, 2) W 1 [1, 2] 1\n")]

def read(inp):
    inp.blank()
    n = inp.int(2, 5, hard=True)
    inp.total("vertices", n, 20)
    inp.eol()
    piles = inp.ints(2, 1, 4, distinct=True, sorted=True, holding=1)
    grid = inp.grid(1, n, ".#", once="S")
    word = inp.word(1, 3, "ab")
    inp.require(word != "bbb", "no bbb", hard=False)
    edges = inp.edges(n, n - 1, first=1, connected=True, acyclic=True)
    lists = inp.successors(n, first=0, acyclic=True)
    return piles, grid, edges, lists, inp.until("-1", lambda inp: inp.int(1, 3), least=1, most=3)

def answer(case):
    piles, grid, edges, lists, amounts = case
    trail = solve("trail", map=grid, step="wazir", all=True, distance=True)
    token = table("token", graph=lists, vertices=[0], directed=True)
    queen = solve("queen k,k", piles=tuple(piles), parameters={"k": gcd(4, 6)}, stuck="loss", misere=False, jump=False, end="last-move", grundy=True)
    starts = solve("trail", graph=edges, after=[], all=True).moves or [1, 2]
    return "%s %s %s %d %s %d" % (trail.outcome, trail.best, token[0], isqrt(queen.grundy + 1), starts, table(amounts, piles=(4,), value="grundy").values[0][4])

def accept(case, got):
    return got == answer(case)
