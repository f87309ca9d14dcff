// Ties the page together: each change of the state is sent to the server, which knows the games.

import { post } from "./api.js";
import { Board } from "./board.js";
import { GALLERY } from "./gallery.js";
import { FIELDS, decode, encode } from "./link.js";
import { element, isSolversTurn, readForm, say, showError, writeForm, writeView } from "./panel.js";
import { copy, download, showFormula } from "./share.js";

/** @import { View } from "./api.js" */
/** @import { State } from "./link.js" */

/** @type {State} */
let state = { rules: { ...FIELDS, ...GALLERY[0][1] }, after: [], opponent: "solver", hints: true };
/** @type {string[]} The moves taken back, the latest last. */
let undone = [];
let request = new AbortController();
const canvas = element("canvas", HTMLCanvasElement);
const board = new Board(canvas);

/** @param {View} view */
function show(view) {
  writeView(state, view);
  board.show(view, state.hints);
  element("legend-small", HTMLElement).hidden = !board.small;
}

/**
 * Shows the state: first the quick view, then the solver's reply or the value of each move.
 * @param {boolean} [quickOnly]
 */
async function refresh(quickOnly = false) {
  request.abort();
  const { signal } = (request = new AbortController());
  document.body.ariaBusy = "true";
  writeForm(state);
  element("undo", HTMLButtonElement).disabled = element("restart", HTMLButtonElement).disabled = state.after.length <= (state.opponent === "solver-first" ? 1 : 0);
  element("redo", HTMLButtonElement).disabled = undone.length === 0;
  if (!quickOnly) history.replaceState(null, "", encode(state));
  try {
    /** @type {View} */
    const view = await (await post("view", state, { quick: true }, signal)).json();
    showError(null);
    show(view);
    canvas.dispatchEvent(new Event("painted"));
    if (quickOnly) return;
    if (isSolversTurn(state) && !view.over && view.outcome) {
      /** @type {{to: string}} */
      const { to } = await (await post("move", state, {}, signal)).json();
      state.after.push(to);
      await refresh();
    } else if (state.hints && !view.over) {
      show(await (await post("view", state, {}, signal)).json());
    }
  } catch (error) {
    if (signal.aborted) return;
    showError(error);
    say("verdict", "No answer for these rules.");
    say("reason", "");
    element("pairing-box", HTMLElement).hidden = true;
    say("moves", "");
  } finally {
    if (!signal.aborted) document.body.ariaBusy = "false";
  }
}

function changeRules() {
  state.after = [];
  undone = [];
  say("error-to", "");
  void refresh();
  void showFormula(state);
}

/** @param {string} to */
async function move(to) {
  if (isSolversTurn(state)) return;
  const before = encode(state);
  try {
    /** @type {{to: string}} */
    const moved = await (await post("move", state, { to })).json();
    if (before !== encode(state)) return; // another click came first
    state.after.push(moved.to);
    undone = [];
    say("error-to", "");
    element("to", HTMLInputElement).value = "";
    await refresh();
  } catch (error) {
    say("error-to", error instanceof Error ? error.message : `${error}`);
  }
}

/**
 * Moves a turn from one list to the other. Against the solver, a turn is two moves.
 * @type {(from: string[], to: string[]) => void}
 */
function shiftTurn(from, to) {
  do to.push(...from.splice(-1));
  while (from.length > 0 && isSolversTurn(state));
  say("error-to", "");
  void refresh();
}

/** @param {string} place */
function spelled(place) {
  return /[\s"]/.test(place) ? `"${place.replaceAll('"', '""')}"` : place;
}

function tool() {
  const chosen = /** @type {HTMLInputElement} */ (document.querySelector("[name=tool]:checked"));
  return chosen.closest("label")?.hidden ? "play" : chosen.value;
}

/** @type {{cells: string[], columns: number, mark: string, last: number} | null} The stroke being drawn. */
let stroke = null;
let drawing = Promise.resolve();

/** @param {number} index */
function beginStroke(index) {
  const starts = board.view?.grid?.starts ?? [];
  const cells = board.spots.map((s) => (s.value === "#" ? "#" : starts.includes(s.place) ? "S" : "."));
  stroke = { cells, columns: board.columns, mark: cells[index] === "#" ? "." : "#", last: index };
  extendStroke(index);
}

/** @param {number} index Joined to the stroke's last cell by a straight line, since a fast pointer skips cells. */
function extendStroke(index) {
  if (!stroke) return;
  const { cells, columns, mark, last } = stroke;
  const [down, across] = [Math.floor(index / columns) - Math.floor(last / columns), (index % columns) - (last % columns)];
  const steps = Math.max(Math.abs(down), Math.abs(across), 1);
  for (let step = 0; step <= steps; step++) {
    const i = last + Math.round((down * step) / steps) * columns + Math.round((across * step) / steps);
    if (state.after.length > 0 || !board.view?.position?.includes(board.spots[i].place)) cells[i] = mark;
  }
  stroke.last = index;
  const map = cells.join("").replace(new RegExp(`.{${columns}}(?!$)`, "g"), "$&\n");
  if (state.rules.on === "map" && map === state.rules.map) return;
  Object.assign(state.rules, { on: "map", map, free: "" });
  state.after = [];
  undone = [];
  // One request at a time, for the latest map: dropping each for the next would show none.
  drawing = drawing.then(() => (state.rules.map === map ? refresh(true) : undefined));
}

function endStroke() {
  if (stroke) drawing = drawing.then(changeRules);
  stroke = null;
}

/** @type {string | null} Of several pieces, the one that was clicked. */
let chosen = null;

/** @param {number} index */
function click(index) {
  const { place } = board.spots[index];
  const position = board.view?.position ?? [];
  if (tool() === "draw") {
    beginStroke(index);
  } else if (tool() === "start") {
    if (state.rules.on === "piles") state.rules.piles = place;
    else state.rules.start = state.rules.start === spelled(place) ? "" : spelled(place);
    changeRules();
  } else if (position.length < 2) {
    void move(spelled(place));
  } else if (chosen === null && position.includes(place)) {
    chosen = place;
    say("cursor", `Move the piece on ${place} to where?`);
  } else {
    const fits = board.view?.moves?.find((m) => m.places.some((p, i) => p === place && p !== position[i] && (chosen ?? position[i]) === position[i]));
    void move(fits?.to ?? position.map((p, i) => spelled(i === position.indexOf(chosen ?? position[0]) ? place : p)).join(" "));
    chosen = null;
  }
}

/** @param {number} index */
function point(index) {
  board.cursor = index;
  const { place, value } = board.spots[index];
  const worth = { L: "who must move from here loses", W: "who must move from here wins", D: "a draw" }[value.charAt(0)];
  say("cursor", value === "#" ? `${place}: a barrier` : state.hints && worth ? `${place}: ${worth}${value.length > 1 ? ` (${value.slice(1)})` : ""}` : place);
}

canvas.addEventListener("pointerdown", (event) => {
  const index = board.spotAt(event);
  if (index >= 0 && event.button === 0 && tool() === "draw") click(index);
});
canvas.addEventListener("click", (event) => {
  const index = board.spotAt(event);
  if (index >= 0 && tool() !== "draw") click(index);
});
canvas.addEventListener("pointermove", (event) => {
  const index = board.spotAt(event);
  if (index < 0) return;
  if (chosen === null) point(index);
  extendStroke(index);
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, endStroke);
canvas.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -board.columns, ArrowDown: board.columns }[event.key];
  if (step === undefined && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (step === undefined) {
    click(board.cursor);
    endStroke();
  } else if (board.spots[board.cursor + step]) {
    point(board.cursor + step);
    board.paint();
  }
});
for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => board.paint());
const redraw = () => board.view && board.show(board.view, state.hints);
addEventListener("resize", redraw);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);

/** @type {(id: string, type: string, listener: (event: Event) => void) => void} */
function on(id, type, listener) {
  element(id, HTMLElement).addEventListener(type, listener);
}

let typing = 0;
on("form", "input", () => {
  readForm(state.rules);
  clearTimeout(typing);
  typing = setTimeout(changeRules, 200);
});
on("form", "submit", (event) => event.preventDefault());
on("tools", "change", () => canvas.classList.toggle("drawing", tool() === "draw"));
on("opponent", "change", () => {
  state.opponent = element("opponent", HTMLSelectElement).value;
  void refresh();
});
on("hints", "change", () => {
  state.hints = element("hints", HTMLInputElement).checked;
  void refresh();
});
on("undo", "click", () => shiftTurn(state.after, undone));
on("redo", "click", () => shiftTurn(undone, state.after));
on("restart", "click", changeRules);
on("moves", "click", (event) => {
  const button = /** @type {HTMLElement} */ (event.target).closest("button");
  if (button) void move(button.value);
});
on("typed", "submit", (event) => {
  event.preventDefault();
  void move(element("to", HTMLInputElement).value);
});
on("formula-box", "toggle", () => void showFormula(state));
on("language", "change", () => void showFormula(state));
on("side", "click", (event) => {
  const { copy: what, download: ending } = /** @type {HTMLElement} */ (event.target).dataset;
  if (what) void copy(what);
  if (ending) void download(state, ending);
});

/** @param {number} index */
function openGame(index) {
  state.rules = { ...FIELDS, ...GALLERY[index][1] };
  element("gallery", HTMLSelectElement).value = index < 2 ? "" : `${index}`;
  changeRules();
}

GALLERY.forEach(([name], index) => {
  if (index < 2) element("founding", HTMLElement).append(Object.assign(document.createElement("button"), { textContent: name, onclick: () => openGame(index) }));
  else element("gallery", HTMLSelectElement).append(new Option(name, `${index}`));
});
on("gallery", "change", () => openGame(Number(element("gallery", HTMLSelectElement).value)));

function openLink() {
  try {
    if (location.hash.length > 1) state = decode(location.hash);
  } catch (error) {
    writeForm(state);
    say("verdict", "This link cannot be opened.");
    showError(error);
    return;
  }
  undone = [];
  void refresh();
  void showFormula(state);
}

addEventListener("hashchange", openLink);
openLink();
