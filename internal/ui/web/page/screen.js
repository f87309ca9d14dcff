// Writes the whole game into the page at once, so that no part of it is older than another.

import { newsOf, showAdvice, verdictOf } from "./advice.js";
import { element, keepingFocus, make, say, showIf } from "./dom.js";
import { isPlayed } from "./form.js";
import { showFormula } from "./formula.js";
import { nameInGallery } from "./gallery.js";
import { showLaw } from "./law.js";
import { showError, showNotes } from "./messages.js";
import { isSolver, moverOf } from "./players.js";
import { showStage } from "./stage.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
function headline({ state, view, progress }) {
  if (!isPlayed(state.rules)) return "Values alone give no game to play.";
  const turn = view ? verdictOf(state, view) : "";
  if (progress === "working") return `${turn} Working…`;
  if (progress === "stopped") return `${turn} Stopped, with no answer.`;
  return turn || "This game cannot be played yet.";
}

/** @param {Game} game */
function news({ state, view, progress, remark }) {
  if (!view) return remark;
  const hasNoReply = progress !== "working" && !view.over && view.position && isSolver(state, moverOf(view));
  return hasNoReply ? "You may make its move yourself." : remark || newsOf(state, view);
}

/** @param {Game} game */
function showRules({ state, view }) {
  const name = nameInGallery(state.rules);
  let rules = view?.rules ?? "";
  if (name) rules = rules.replace(`${name}: `, ""); // a script may begin with its name
  say("about", name && make("b", {}, `${name}. `), rules.charAt(0).toUpperCase() + rules.slice(1));
  element("gallery", HTMLSelectElement).value = name;
  showNotes(view?.noteParts ?? []);
}

/**
 * @param {Game} game
 * @param {boolean} isDrawing Nothing above the board may then change its height.
 */
export function showGame(game, isDrawing) {
  const { state, view, progress } = game;
  const isWaiting = progress === "working" && !view; // the old board then stays, greyed out and dead
  keepingFocus(() => {
    document.body.classList.toggle("waiting", isWaiting);
    document.body.classList.toggle("unplayed", !isPlayed(state.rules));
    say("verdict", headline(game));
    say("news", news(game));
    say("reading", view?.reading ?? "");
    say("command", view?.command ?? "");
    showIf("stop", progress === "working");
    showIf("retry", progress === "stopped" || progress === "failed");
    showError(game.error ?? game.mistake);
    showAdvice(state, view);
    if (isWaiting) return;
    showStage(state, view);
    if (isDrawing) return;
    showRules(game);
    void showFormula(state, view);
    showLaw(state.rules);
  });
  document.body.ariaBusy = `${progress === "working"}`;
}
