// Draws a view on the canvas, and tells which place a point or the keyboard's cursor is on.

/** @import { View, Grid, Graph } from "./api.js" */

/** @typedef {{place: string, x: number, y: number, value: string}} Spot A place, its centre, and its value such as "L" or "W3". */

const LETTERS = { win: "L", loss: "W", draw: "D" }; // a move's outcome, as the opponent then sees it
const STRIP = 20; // cells in a row of one pile
const MARGIN = 26; // pixels for the axes of a grid
const READABLE = 16; // pixels of a cell that can hold a letter

export class Board {
  /** @type {Spot[]} */
  spots = [];
  cursor = 0;
  /** Spots in a row, for the arrow keys. */
  columns = 1;
  /** The size of a spot, in pixels. */
  side = 0;
  /** @type {View | null} */
  view = null;
  hints = true;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  get small() {
    return this.side < READABLE;
  }

  /**
   * @param {View} view
   * @param {boolean} hints
   */
  show(view, hints) {
    this.view = view;
    this.hints = hints;
    this.canvas.hidden = !view.grid && !view.graph;
    const width = this.canvas.parentElement?.clientWidth ?? 0;
    const height = Math.max(320, Math.min(720, innerHeight - 230));
    this.spots = [];
    if (view.grid) this.#layOutGrid(view.grid, width, height);
    if (view.graph) this.#layOutGraph(view.graph, width, height);
    const moves = new Map(view.moves?.filter((m) => m.places.length === 1).map((m) => [m.places[0], m.outcome]));
    for (const spot of this.spots) {
      const outcome = moves.get(spot.place);
      if (!spot.value && outcome) spot.value = LETTERS[outcome];
    }
    this.cursor = Math.min(this.cursor, Math.max(this.spots.length - 1, 0));
    this.paint();
  }

  /** @type {(width: number, height: number) => void} */
  #resize(width, height) {
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (this.canvas.width !== across || this.canvas.height !== down) Object.assign(this.canvas, { width: across, height: down });
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
  }

  /** @type {(grid: Grid, width: number, height: number) => void} */
  #layOutGrid(grid, width, height) {
    this.columns = grid.piles === 1 ? Math.min(grid.cols, STRIP) : grid.cols;
    const rows = Math.ceil(grid.values.length / this.columns);
    const fit = Math.min(84, (width - MARGIN) / this.columns, (height - MARGIN) / rows);
    this.side = Math.max(1, Math.floor(fit * devicePixelRatio)) / devicePixelRatio;
    this.spots = grid.values.map((value, i) => {
      const [row, col] = [Math.floor(i / this.columns), i % this.columns];
      const place = [`${row + 1},${col + 1}`, `${i}`, `${row},${col}`][grid.piles];
      return { place, value, x: MARGIN + (col + 0.5) * this.side, y: MARGIN + (row + 0.5) * this.side };
    });
    this.#resize(MARGIN + this.columns * this.side, MARGIN + rows * this.side);
  }

  /** @type {(graph: Graph, width: number, height: number) => void} */
  #layOutGraph(graph, width, height) {
    const margin = 44;
    const [right, bottom] = [Math.max(...graph.vertices.map((v) => v.x)), Math.max(...graph.vertices.map((v) => v.y))];
    const unit = Math.min(150, (width - 2 * margin) / (right || 1), (height - 2 * margin) / (bottom || 1));
    this.columns = 1;
    this.side = Math.max(10, Math.min(40, unit / 2));
    this.spots = graph.vertices.map((v) => ({ place: v.name, value: v.value, x: margin + v.x * unit, y: margin + v.y * unit }));
    this.#resize(right * unit + 2 * margin, bottom * unit + 2 * margin);
  }

  /**
   * @param {MouseEvent} event
   * @returns {number} The spot under the pointer, or -1.
   */
  spotAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const [x, y, reach] = [event.clientX - box.left, event.clientY - box.top, this.side / 2 + (this.view?.graph ? 6 : 0)];
    return this.spots.findIndex((s) => Math.abs(s.x - x) <= reach && Math.abs(s.y - y) <= reach);
  }

  paint() {
    const { pen, view } = this;
    if (!view) return;
    const style = getComputedStyle(this.canvas);
    const colours = Object.fromEntries(["panel", "ink", "faint", "loss", "on-loss", "win", "draw", "barrier", "token"].map((n) => [n, style.getPropertyValue(`--${n}`)]));
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.font = "12px system-ui, sans-serif";
    pen.fillStyle = pen.strokeStyle = colours.faint;
    if (view.grid) this.#paintAxes(view.grid);
    if (view.graph) this.#paintEdges(view.graph);
    const used = new Set(view.used);
    const targets = new Set(view.position?.length ? view.moves?.flatMap((m) => m.places.filter((p, i) => p !== view.position?.[i])) : []);
    pen.font = `600 ${Math.min(18, this.side * 0.5)}px system-ui, sans-serif`;
    if (view.grid && this.small) this.#paintSmallCells(colours);
    for (const spot of this.spots) {
      if (view.graph || !this.small) this.#paintSpot(spot, used.has(spot.place), colours);
      if (targets.has(spot.place)) this.#outline(spot, colours.token, Math.min(3, this.side / 8), 0.86);
    }
    this.#paintTokens(colours);
    if (this.canvas.matches(":focus-visible") && this.spots.length > 0) this.#outline(this.spots[this.cursor], colours.ink, 2, 1);
  }

  /** @param {Grid} grid */
  #paintAxes(grid) {
    const every = [1, 2, 5, 10, 20, 50].find((n) => n * this.side >= 22) ?? 50;
    const first = grid.piles ? 0 : 1;
    this.spots.forEach((spot, i) => {
      const [row, col] = [Math.floor(i / this.columns), i % this.columns];
      if (row === 0 && (col + first) % every === 0) this.pen.fillText(`${col + first}`, spot.x, 14);
      if (col === 0 && (row + first) % every === 0) this.pen.fillText(`${grid.piles === 1 ? i : row + first}`, 12, spot.y);
    });
  }

  /** @param {Graph} graph */
  #paintEdges(graph) {
    const { pen } = this;
    const radius = this.side / 2;
    for (const [from, to] of (graph.edges ?? []).map((edge) => edge.map((i) => this.spots[i]))) {
      pen.beginPath();
      if (from === to) pen.arc(from.x + radius, from.y - radius, radius * 0.8, 0, 2 * Math.PI);
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      pen.stroke();
      if (graph.directed && from !== to) {
        pen.save();
        pen.translate(to.x, to.y);
        pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
        pen.fill(new Path2D(`M${-radius} 0 l-11 5 v-10 z`));
        pen.restore();
      }
    }
    if (this.small) return;
    pen.save();
    Object.assign(pen, { strokeStyle: getComputedStyle(document.body).backgroundColor, fillStyle: getComputedStyle(document.body).color, lineWidth: 4 });
    for (const spot of this.spots) {
      pen.strokeText(spot.place, spot.x, spot.y + radius + 10, 86);
      pen.fillText(spot.place, spot.x, spot.y + radius + 10, 86);
    }
    pen.restore();
  }

  /** @type {(spot: Spot, scale: number) => void} */
  #trace(spot, scale) {
    const size = (this.side - (this.side > 6 ? 1 : 0)) * scale;
    this.pen.beginPath();
    if (this.view?.graph) this.pen.arc(spot.x, spot.y, size / 2 / Math.min(scale, 1), 0, 2 * Math.PI);
    else this.pen.rect(spot.x - size / 2, spot.y - size / 2, size, size);
  }

  /** @type {(spot: Spot, colour: string, width: number, scale: number) => void} */
  #outline(spot, colour, width, scale) {
    this.#trace(spot, scale);
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width });
    this.pen.stroke();
  }

  /** @type {(spot: Spot, used: boolean, colours: Record<string, string>) => void} */
  #paintSpot(spot, used, colours) {
    const { pen, side } = this;
    const value = spot.value === "#" || (this.hints && !used) ? spot.value : "";
    const letter = value.charAt(0);
    pen.fillStyle = colours[{ L: "loss", D: "draw", "#": "barrier" }[letter] ?? "win"];
    this.#trace(spot, 1);
    pen.fill();
    pen.fillStyle = { L: colours["on-loss"], D: "#1c1c1c" }[letter] ?? colours.faint;
    if (letter !== "#") pen.fillText(value.length > 1 && side < 2.4 * READABLE ? value.slice(1) : value, spot.x, spot.y + 1, side - 3);
  }

  /**
   * Stamps thousands of cells straight into pixels, which is several times as fast as a shape for each.
   * A loss has a dot and a draw a dash, so that colour alone tells nothing.
   * @param {Record<string, string>} colours
   */
  #paintSmallCells(colours) {
    const size = Math.max(1, Math.round(this.side * devicePixelRatio));
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(size, size).getContext("2d", { willReadFrequently: true }));
    /** @type {(fill: string, mark?: string, width?: number, height?: number) => Uint32Array} */
    const stamp = (fill, mark = fill, width = 0, height = 0) => {
      const inner = size - (size > 6 ? 1 : 0);
      pen.reset();
      pen.fillStyle = fill;
      pen.fillRect(0, 0, inner, inner);
      pen.fillStyle = mark;
      pen.fillRect((inner * (1 - width)) / 2, (inner * (1 - height)) / 2, inner * width, inner * height);
      return new Uint32Array(pen.getImageData(0, 0, size, size).data.buffer);
    };
    const plain = stamp(colours.win);
    /** @type {Record<string, Uint32Array>} */
    const stamps = { "#": stamp(colours.barrier) };
    if (this.hints) Object.assign(stamps, { L: stamp(colours.loss, colours["on-loss"], 1 / 3, 1 / 3), D: stamp(colours.draw, "#1c1c1c", 2 / 3, 1 / 6) });
    const image = new ImageData(this.columns * size, Math.ceil(this.spots.length / this.columns) * size);
    const pixels = new Uint32Array(image.data.buffer);
    this.spots.forEach((spot, i) => {
      const [cell, corner] = [stamps[spot.value.charAt(0)] ?? plain, (Math.floor(i / this.columns) * image.width + (i % this.columns)) * size];
      for (let y = 0; y < size; y++) {
        for (let x = 0; x < size; x++) pixels[corner + y * image.width + x] = cell[y * size + x];
      }
    });
    this.pen.putImageData(image, MARGIN * devicePixelRatio, MARGIN * devicePixelRatio);
  }

  /** @param {Record<string, string>} colours */
  #paintTokens(colours) {
    const { pen, view } = this;
    const byPlace = new Map(this.spots.map((s) => [s.place, s]));
    const way = view?.used?.flatMap((place) => byPlace.get(place) ?? []) ?? [];
    Object.assign(pen, { strokeStyle: colours.token, lineWidth: Math.max(2, this.side / 9), lineCap: "round", lineJoin: "round" });
    pen.beginPath();
    for (const spot of way) pen.lineTo(spot.x, spot.y);
    pen.stroke();
    for (const spot of [...way, ...(view?.position?.flatMap((place) => byPlace.get(place) ?? []) ?? [])]) {
      const here = view?.position?.filter((place) => place === spot.place).length ?? 0;
      pen.beginPath();
      pen.arc(spot.x, spot.y, Math.max(2, this.side * (here ? 0.32 : 0.13)), 0, 2 * Math.PI);
      Object.assign(pen, { fillStyle: colours.token, strokeStyle: colours.panel, lineWidth: Math.min(2, this.side / 12) });
      pen.fill();
      if (here) pen.stroke();
      pen.fillStyle = colours.panel;
      if (here > 1) pen.fillText(`${here}`, spot.x, spot.y + 1);
    }
  }
}
