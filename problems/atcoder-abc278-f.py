"""Shiritori (AtCoder ABC278 F)

The first player says any listed word. Each later word must be unused, and begin with the
last letter of the one before. Who cannot go on loses.
"""

from string import ascii_lowercase

from lastmove import Input, solve

cases = "one"
samples = [
    ("6\nenum\nfloat\nif\nmodint\ntakahashi\ntemplate\n", "First\n"),
    ("10\ncatch\nchokudai\nclass\ncontinue\ncopy\nexec\nhavoc\nintrinsic\nstatic\nyucatec\n", "Second\n"),
]


def read(inp: Input) -> list[str]:
    words: list[str] = []
    for _ in range(inp.int(1, 16)):
        inp.eol()
        word = inp.word(1, 10, ascii_lowercase)
        inp.require(word not in words, "the words must differ")
        words.append(word)
    return words


def answer(words: list[str]) -> str:
    edges = [(a, b) for a in words for b in words if a[-1] == b[0]]
    game = solve("trail", graph=edges, vertices=words, directed=True)
    return "First" if game.outcome == "win" else "Second"
