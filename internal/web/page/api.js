// The server's JSON API, which docs/play.md describes.

/** @import { State } from "./link.js" */

/** @typedef {"win" | "loss" | "draw"} Outcome */
/** @typedef {{to: string, places: string[], outcome?: Outcome, distance?: number}} Move */
/** @typedef {{rows: number, cols: number, piles: number, starts: string[] | null, values: string[]}} Grid */
/** @typedef {{vertices: {name: string, x: number, y: number, value: string}[], edges: [number, number][] | null, directed: boolean}} Graph */

/**
 * @typedef {object} View
 * @property {string} reading
 * @property {Outcome | ""} outcome Empty for a token that has no start.
 * @property {string | null} best
 * @property {number | null} distance
 * @property {string} reason
 * @property {boolean} over
 * @property {string} command
 * @property {string[] | null} position
 * @property {string[] | null} used
 * @property {Move[] | null} moves
 * @property {boolean} more
 * @property {Grid | null} grid
 * @property {Graph | null} graph
 */

/** An error that the server has explained. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} field The field of the form that is at fault, or "".
   */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

/**
 * @param {string} game
 * @returns {"trail" | "token" | "piece"} Which fields of the form the game has.
 */
export function kindOf(game) {
  const name = game.trim().toLowerCase();
  return name === "trail" || name === "geography" ? "trail" : name === "token" ? "token" : "piece";
}

/**
 * Leaves out what the form hides, which is kept only so that nothing typed is lost.
 * @param {State} state
 */
function requestOf({ rules, after }) {
  const kind = rules.on === "piles" && rules.script.trim() ? "script" : kindOf(rules.game);
  /** @type {(holds: boolean, value: string) => string} */
  const only = (holds, value) => (holds ? value : "");
  return {
    game: rules.game, script: only(kind === "script", rules.script), after, value: rules.value,
    piles: only(rules.on === "piles", rules.piles), board: only(rules.on === "board", rules.board),
    map: only(rules.on === "map", rules.map), free: rules.free, graph: only(rules.on === "graph", rules.graph),
    directed: rules.on === "graph" && rules.directed ? rules.directed === "yes" : null,
    start: only(rules.on !== "piles", rules.start), step: only(kind === "trail" && rules.on !== "graph", rules.step),
    stuck: only(kind !== "trail", rules.stuck), end: only(kind === "piece", rules.end), for: only(kind === "piece" || kind === "script", rules.for),
    misere: rules.misere !== "", jump: kind === "piece" && rules.on === "map" && rules.jump !== "",
  };
}

/**
 * @param {string} route
 * @param {State} state
 * @param {Record<string, string | boolean>} more Further keys of the request.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function post(route, state, more, signal) {
  const body = JSON.stringify({ ...requestOf(state), ...more });
  const response = await fetch(`api/${route}`, { method: "POST", headers: { "Content-Type": "application/json" }, body, signal });
  if (!response.ok) {
    /** @type {{error: string, field?: string}} */
    const { error, field } = await response.json();
    throw new Refusal(error, field ?? "");
  }
  return response;
}
