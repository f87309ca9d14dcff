/** @import { Rules } from "./link.js" */

/**
 * The first two are the founding games.
 * @type {[string, Partial<Rules>][]}
 */
export const GALLERY = [
  ["Circle vs Triangle", { game: "trail", on: "map", map: "...#.\n.#...\n.....\n...#.\n#...." }],
  ["Life Winner Bo", { game: "queen", on: "board", board: "10x14", stuck: "draw" }],
  ["Life Winner Bo: the knight", { game: "knight", on: "board", board: "11x12", stuck: "draw" }],
  ["Life Winner Bo: the king", { game: "king", on: "board", board: "8x9" }],
  ["Wythoff's golden rays", { game: "queen", on: "piles", piles: "60,61" }],
  ["A rook among barriers", { game: "rook", on: "map", map: "........\n..#..#..\n.....#..\n.#......\n...##...\n......#.\n..#....." }],
  ["Maharaja nim", { game: "queen knight", on: "board", board: "20x21" }],
  ["A knight's trail", { game: "trail", on: "board", board: "5x5", step: "knight" }],
  ["A misère trail", { game: "trail", on: "board", board: "3x4", misere: "yes" }],
  ["Nim", { game: "nim", on: "piles", piles: "3,5,7" }],
  ["Take 1, 3 or 4", { game: "1 3 4", on: "piles", piles: "40", value: "grundy" }],
  ["Geography", {
    game: "trail", on: "graph", directed: "yes",
    graph: "Paris Sofia\nParis Seoul\nSofia Athens\nSofia Ankara\nAthens Seoul\nAthens Sofia\nAnkara Athens\nSeoul Lima\nLima Ankara\nLima Athens",
  }],
  ["A token that can circle", { game: "token", on: "graph", start: "a", graph: "a b\nb c\nc a\nc d\nd e\nd f\nf e\nb g\ng d" }],
  ["Euclid's game", {
    on: "piles", piles: "7,24",
    script: "def moves(p):\n    a, b = p\n    if not a or not b:\n        return []\n" +
      "    return [(a, b - k * a) for k in range(1, b // a + 1)] + [(a - k * b, b) for k in range(1, a // b + 1)]\n",
  }],
];
