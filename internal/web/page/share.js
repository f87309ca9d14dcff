// The formula, and what can be copied or downloaded.

import { post } from "./api.js";
import { element, say } from "./panel.js";

/** @import { State } from "./link.js" */

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}

let search = new AbortController();

/** @param {State} state */
export async function showFormula(state) {
  const box = element("formula-box", HTMLDetailsElement);
  search.abort();
  if (!box.open || box.hidden) return;
  const { signal } = (search = new AbortController());
  say("formula", "Looking for a formula…");
  say("code", "");
  try {
    const more = { emit: element("language", HTMLSelectElement).value, value: state.rules.value === "grundy" ? "grundy" : "" };
    /** @type {{reading: string, formula: string[], proof: string, code: string}} */
    const found = await (await post("formula", state, more, signal)).json();
    say("formula", `${found.reading}\n  ${found.formula.join("\n  ")}\nProof: ${found.proof}.`);
    say("code", found.code);
  } catch (error) {
    if (!signal.aborted) say("formula", messageOf(error));
  }
}

/** @param {string} what "link", or the id of the element whose text is wanted. */
export async function copy(what) {
  try {
    await navigator.clipboard.writeText(what === "link" ? location.href : (element(what, HTMLElement).textContent ?? ""));
    say("notice", `Copied the ${what}.`);
  } catch {
    say("notice", `The browser does not allow copying here. Select the ${what}, and copy it yourself.`);
  }
}

/** @type {(state: State, ending: string) => Promise<void>} */
export async function download(state, ending) {
  say("notice", "Working…");
  try {
    const response = await (ending === "json" ? post("certificate", state, {}) : post("picture", state, { format: ending }));
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: `lastmove.${ending}` });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    say("notice", `Saved ${link.download}.`);
  } catch (error) {
    say("notice", messageOf(error));
  }
}
