// Writes the state and the view into the page's text and form. Users' text goes in as text only.

import { Refusal, kindOf } from "./api.js";
import { NAMES } from "./link.js";

/** @import { View, Move } from "./api.js" */
/** @import { State, Rules } from "./link.js" */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @type {(id: string, text: string) => void} */
export function say(id, text) {
  element(id, HTMLElement).textContent = text;
}

const form = element("form", HTMLFormElement);

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
}

/** @param {Rules} rules Is changed to what the form holds. */
export function readForm(rules) {
  for (const name of NAMES) {
    const input = field(name);
    if (input) rules[name] = input.type === "checkbox" ? (input.checked ? "yes" : "") : input.value;
  }
}

/** @param {State} state */
export function writeForm({ rules, opponent, hints }) {
  for (const name of NAMES) {
    const input = field(name);
    if (input?.type === "checkbox") input.checked = rules[name] !== "";
    else if (input && input.value !== rules[name]) input.value = rules[name];
  }
  for (const label of form.querySelectorAll("label")) {
    label.hidden = !(label.dataset.on ?? rules.on).includes(rules.on) || !(label.dataset.game ?? kindOf(rules.game)).includes(kindOf(rules.game));
  }
  element("opponent", HTMLSelectElement).value = opponent;
  element("hints", HTMLInputElement).checked = hints;
  element("formula-box", HTMLElement).hidden = kindOf(rules.game) !== "piece" || (rules.on === "piles" && rules.script.trim() !== "");
}

/**
 * Shows an error beside its field, or else under the verdict.
 * @param {unknown} error Null to clear the last one.
 */
export function showError(error) {
  form.querySelector(".error")?.remove();
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  say("error", "");
  if (error === null) return;
  const message = error instanceof TypeError ? "The server does not answer. Is lastmove serve still running?" : error instanceof Error ? error.message : `${error}`;
  const input = error instanceof Refusal ? field(error.field) : null;
  if (input && !input.closest("label")?.hidden) {
    input.setAttribute("aria-invalid", "true");
    input.after(Object.assign(document.createElement("span"), { className: "error", role: "alert", textContent: message }));
    element("rules", HTMLDetailsElement).open = true;
  } else {
    say("error", message);
  }
}

/** @type {(state: State, turn: number) => string} */
function playerOf({ opponent }, turn) {
  if (opponent === "friend") return turn % 2 ? "The second player" : "The first player";
  return (turn % 2 === 0) === (opponent === "solver") ? "You" : "lastmove";
}

/** @param {State} state */
export function isSolversTurn(state) {
  return playerOf(state, state.after.length) === "lastmove";
}

/** @type {(state: State, view: View) => string} */
function verdictOf(state, view) {
  if (!view.outcome) return "Set a start for the token.";
  const mover = playerOf(state, state.after.length);
  const winner = playerOf(state, state.after.length + (view.outcome === "win" ? 0 : 1));
  if (view.over) return view.outcome === "draw" ? "Game over: a draw." : `Game over. ${winner} won.`;
  const turn = mover === "You" ? "Your move." : `${mover} to move.`;
  if (!state.hints) return turn;
  const distance = view.distance === null ? "" : ` in ${view.distance} ${view.distance === 1 ? "move" : "moves"}`;
  return view.outcome === "draw" ? `${turn} Best play draws.` : `${turn} ${winner} can win${distance}.`;
}

/** @type {(move: Move, hints: boolean) => HTMLLIElement} */
function moveItem(move, hints) {
  const button = Object.assign(document.createElement("button"), { type: "button", value: move.to, textContent: move.to });
  if (hints && move.outcome) {
    const worth = { win: "wins", loss: "loses", draw: "draws" }[move.outcome] + (move.distance === undefined ? "" : ` in ${move.distance}`);
    button.className = move.outcome;
    button.append(" ", Object.assign(document.createElement("small"), { textContent: worth }));
  }
  const item = document.createElement("li");
  item.append(button);
  return item;
}

/** @type {(state: State, view: View) => void} */
export function writeView(state, view) {
  say("reading", view.reading);
  say("verdict", verdictOf(state, view));
  const [reason, ...drawing] = (state.hints || view.over ? view.reason : "").split(/\n(?=Partners share|The pairs:)/);
  say("reason", reason);
  say("pairing", drawing.join(""));
  element("pairing-box", HTMLElement).hidden = drawing.length === 0;
  say("played", state.after.length ? `Played: ${state.after.join(" → ")}` : "");
  say("command", view.command);
  const rank = { win: 0, draw: 1, loss: 2 };
  const moves = (view.moves ?? []).toSorted((a, b) => (state.hints ? rank[a.outcome ?? "loss"] - rank[b.outcome ?? "loss"] : 0));
  const list = element("moves", HTMLElement);
  const focused = list.contains(document.activeElement) ? /** @type {HTMLButtonElement} */ (document.activeElement).value : null;
  list.replaceChildren(...moves.map((move) => moveItem(move, state.hints)));
  if (view.more) list.append(Object.assign(document.createElement("li"), { textContent: "and more" }));
  if (focused !== null) {
    const buttons = [...list.querySelectorAll("button")];
    (buttons.find((button) => button.value === focused) ?? buttons[0] ?? element("undo", HTMLElement)).focus();
  }
  element("typed", HTMLElement).hidden = view.over;
  element("tools", HTMLElement).hidden = !view.grid && !view.graph;
  element("tool-draw", HTMLElement).hidden = view.grid?.piles !== 0;
  element("legend", HTMLElement).hidden = !state.hints || (!view.grid && !view.graph);
}
