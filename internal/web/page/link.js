// The whole state of the page, and its stored form in the URL. docs/play.md describes the format.

const VERSION = "1";

/** The fields of the form, with their values when a link does not name them. */
export const FIELDS = Object.freeze({
  game: "", script: "", on: "board", piles: "", board: "", map: "", free: "", graph: "", directed: "",
  start: "", step: "", stuck: "", misere: "", jump: "", end: "", for: "", value: "",
});

/** @typedef {Record<keyof typeof FIELDS, string>} Rules */

/**
 * @typedef {object} State
 * @property {Rules} rules
 * @property {string[]} after The positions moved to.
 * @property {string} opponent "solver", "solver-first" or "friend".
 * @property {boolean} hints
 */

export const NAMES = /** @type {(keyof Rules)[]} */ (Object.keys(FIELDS));

/**
 * @param {State} state
 * @returns {string} The fragment of a link.
 */
export function encode(state) {
  const query = new URLSearchParams({ v: VERSION });
  for (const name of NAMES) {
    if (state.rules[name] !== FIELDS[name]) query.set(name, state.rules[name]);
  }
  for (const move of state.after) query.append("after", move);
  if (state.opponent !== "solver") query.set("opponent", state.opponent);
  if (!state.hints) query.set("hints", "no");
  return `#${query}`;
}

/**
 * @param {string} fragment
 * @returns {State}
 * @throws If the link is of a version that this page does not know.
 */
export function decode(fragment) {
  const query = new URLSearchParams(fragment.slice(1));
  if (query.get("v") !== VERSION) {
    throw new Error(`This page reads links of version ${VERSION}, and that link is not one. It may be cut short, or from a newer lastmove.`);
  }
  /** @type {Rules} */
  const rules = { ...FIELDS };
  for (const name of NAMES) rules[name] = query.get(name) ?? FIELDS[name];
  return { rules, after: query.getAll("after"), opponent: query.get("opponent") ?? "solver", hints: query.get("hints") !== "no" };
}
