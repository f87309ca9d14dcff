// Holds the state, and keeps the page in step with it. The server knows the games, so each change is sent there.

import { ask, GALLERY } from "./api.js";
import { element, enableIf, keepingFocus, say } from "./dom.js";
import { isPlayed, requestOf, writeForm } from "./form.js";
import { addEntry, canGoBack, canGoForward, updateEntry } from "./history.js";
import { FIELDS } from "./link.js";
import { showError } from "./messages.js";
import { isSolver, moverOf } from "./players.js";
import { showGame } from "./screen.js";

/** @import { View } from "./api.js" */
/** @import { Rules, State } from "./link.js" */

/**
 * @typedef {object} Game
 * @property {State} state
 * @property {View | null} view Always that of the state, so null until the server has described it.
 * @property {"working" | "done" | "stopped" | "failed"} progress
 * @property {unknown} error Why it has failed.
 * @property {unknown} mistake Why the last move that was tried was not made.
 * @property {string} remark What the last change did besides what was asked.
 */

/** @type {Game} */
export const game = {
  state: { rules: { ...FIELDS, ...GALLERY[0].rules }, after: [], opponent: "solver", hints: true },
  view: null, progress: "working", error: null, mistake: null, remark: "",
};

/** @type {number[]} Who made each move. It outlives the view, so that Undo works while the server does. */
let turns = [];
/** @type {string[][]} The lines of play that Undo has left, the latest last. */
let undone = [];
let work = new AbortController();

/** How long an answer may take, in milliseconds, before the page shows that it is working. */
const PATIENCE = 150;
let impatience = 0;

function render(isDrawing = false) {
  clearTimeout(impatience);
  impatience = 0;
  showGame(game, isDrawing);
}

function showControls() {
  const { state } = game;
  keepingFocus(() => writeForm(state.rules));
  element("opponent", HTMLSelectElement).value = state.opponent;
  element("hints", HTMLInputElement).checked = state.hints;
  enableIf("undo", lastOwnMove() >= 0 || canGoBack());
  enableIf("redo", undone.length > 0 || canGoForward());
  enableIf("restart", lastOwnMove() >= 0);
}

/** @param {AbortSignal} signal A stroke's sketch stands in for the position, so one quick request is enough. */
async function fetchForStroke(signal) {
  const { state } = game;
  const request = { ...requestOf(state), quick: true, lenient: true };
  game.view = await ask(state.hints ? "view" : "position", request, signal);
}

/**
 * Asks for the position, which takes no search, and then for the solver's reply or for the answer.
 * @param {AbortSignal} signal
 */
async function fetchAll(signal) {
  const { state } = game;
  if (!isPlayed(state.rules)) return;
  const request = requestOf(state);
  /** @type {View} */
  const position = await ask("position", request, signal);
  game.view = position;
  turns = position.turns;
  showControls();
  if (!impatience) render();
  if (position.over) return;
  if (position.position && isSolver(state, moverOf(position))) {
    /** @type {{to: string | null}} */
    const { to } = await ask("move", request, signal);
    if (to !== null) addMove(to);
  } else if (state.hints) {
    game.view = await ask("view", { ...request, lenient: true }, signal);
  }
}

/**
 * Goes on to another state, and drops the work on the old one.
 * @param {State} state
 * @param {object} [how]
 * @param {number} [how.delay] Milliseconds to wait for more typing.
 * @param {View} [how.sketch] While barriers are drawn: what to show until the server has answered.
 * @param {string} [how.remark]
 */
export async function enter(state, { delay = 0, sketch, remark = "" } = {}) {
  const isDrawing = sketch !== undefined;
  work.abort();
  work = new AbortController();
  const { signal } = work;
  Object.assign(game, { state, view: sketch ?? null, progress: "working", error: null, mistake: null, remark });
  document.body.ariaBusy = "true";
  say("notice"); // what was copied or saved was another position
  impatience ||= setTimeout(() => render(isDrawing), delay + PATIENCE);
  showControls();
  if (delay > 0) await new Promise((resume) => setTimeout(resume, delay));
  if (signal.aborted) return;
  try {
    if (!isDrawing) updateEntry(state);
    await (isDrawing ? fetchForStroke(signal) : fetchAll(signal));
  } catch (error) {
    if (!signal.aborted) game.error = error;
  }
  if (signal.aborted) return;
  game.progress = game.error ? "failed" : "done";
  render(isDrawing);
}

export function stop() {
  work.abort();
  game.progress = "stopped";
  render();
}

/** @param {unknown} error Says why there is no game to show. */
export function fail(error) {
  work.abort();
  Object.assign(game, { view: null, progress: "failed", error });
  showControls();
  render();
}

/** Drops the work on this game, while the next is being opened. */
export function leave() {
  work.abort();
  document.body.ariaBusy = "true";
}

/** Makes what follows a step of its own, which Back and Undo take back. */
export function beginStep() {
  updateEntry(game.state);
  addEntry(game.state);
}

/** @type {(state: State, how?: Parameters<typeof enter>[1]) => void} Enters a game that has other rules. */
export function enterAnother(state, how) {
  turns = [];
  undone = [];
  void enter(state, how);
}

/** @type {(rules: Rules, how?: Parameters<typeof enter>[1]) => void} */
export function changeRules(rules, how) {
  enterAnother({ ...game.state, rules, after: [] }, how);
}

/** @param {string} to */
function addMove(to) {
  undone = [];
  void enter({ ...game.state, after: [...game.state.after, to] });
}

/**
 * @param {string} typed
 * @returns {Promise<boolean>} Whether the move was made.
 */
export async function play(typed) {
  const { state, view, progress } = game;
  if (!view || (progress === "working" && isSolver(state, moverOf(view)))) return false;
  try {
    /** @type {{to: string}} */
    const { to } = await ask("move", { ...requestOf(state), to: typed });
    if (state !== game.state) return false; // another click came first
    addMove(to);
    return true;
  } catch (error) {
    if (state !== game.state) return false;
    game.mistake = error;
    keepingFocus(() => showError(error));
    return false;
  }
}

/** Returns how many moves came before the last one that a person made, or -1 if there is none. */
function lastOwnMove() {
  const { state } = game;
  return state.after.findLastIndex((_, i) => i >= turns.length || !isSolver(state, turns[i]));
}

/** Takes back a move, or if there is none, the last change of the game. */
export function undo() {
  const kept = lastOwnMove();
  if (kept < 0) {
    enableIf("undo", false); // Back takes a moment, and a second one might leave the page
    history.back();
    return;
  }
  undone.push(game.state.after);
  void enter({ ...game.state, after: game.state.after.slice(0, kept) });
}

export function restart() {
  beginStep();
  changeRules(game.state.rules);
}

export function redo() {
  const after = undone.pop();
  if (after) void enter({ ...game.state, after });
  else history.forward();
}
