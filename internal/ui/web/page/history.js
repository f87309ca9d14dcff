// Keeps the state in the browser's history. Each new game is an entry, so Back undoes it; a move only updates one.

import { decode, encode } from "./link.js";

/** @import { State } from "./link.js" */

/** A browser refuses a URL that is much longer. The entry then still holds the state. */
const LONGEST_URL = 500_000;

/** @returns {{state: State, depth: number} | null} */
function entry() {
  return history.state;
}

/** How many entries of this page lie behind the current one. */
function depth() {
  return entry()?.depth ?? 0;
}

let deepest = depth();

/** @param {State} state */
function urlOf(state) {
  const fragment = encode(state);
  return fragment.length < LONGEST_URL ? fragment : location.pathname;
}

/** @param {State} state */
export function updateEntry(state) {
  history.replaceState({ state, depth: depth() }, "", urlOf(state));
}

/** @param {State} state */
export function addEntry(state) {
  deepest = depth() + 1;
  history.pushState({ state, depth: deepest }, "", urlOf(state));
}

export function canGoBack() {
  return depth() > 0;
}

export function canGoForward() {
  return depth() < deepest;
}

/**
 * @returns {Promise<State | null>} The state of the current entry, or null if it has none.
 * @throws If its link cannot be read.
 */
export async function storedState() {
  if (!entry()) deepest = 0; // a link was opened, so what lay ahead is gone
  return location.hash.length > 1 ? decode(location.hash) : (entry()?.state ?? null);
}
