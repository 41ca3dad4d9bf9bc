// A figure on a canvas that stays sharp and as wide as its box.

/** @import { Drawing } from "../../types/internal.js" */
/** @import { Figure } from "../../wasm/bindings.js" */
import { make } from "../page/dom.js";

export class Plot {
  canvas = make("canvas", { dir: "ltr", role: "img" });
  element = make("div", { class: "plot" }, this.canvas);
  /** It is this plot's to free.
   * @type {Figure | undefined} */
  figure;
  /** @type {Drawing | undefined} */
  drawing;
  onDrawn = () => {};
  #dark = false;
  #drawnFor = "";
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#redrawIfResized()));
  /** @type {MediaQueryList | undefined} */
  #density;

  /**
   * @param {Figure} figure
   * @param {string} label
   */
  show(figure, label) {
    this.figure?.free();
    this.figure = figure;
    this.canvas.setAttribute("aria-label", label);
    this.#resizes.observe(this.element);
    this.draw();
  }

  /** @param {boolean} dark */
  setDark(dark) {
    if (dark === this.#dark) return;
    this.#dark = dark;
    this.draw();
  }

  draw() {
    const width = this.element.clientWidth;
    this.#drawnFor = this.#size();
    if (!this.figure || width === 0) return;
    const drawing = /** @type {Drawing} */ (this.figure.draw(this.canvas, width, devicePixelRatio, this.#dark, false));
    this.drawing = drawing;
    this.canvas.style.width = `${drawing.width}px`;
    this.element.style.height = this.canvas.style.height = `${drawing.height}px`;
    this.#watchDensity();
    this.onDrawn();
  }

  /** Frees the figure and the canvas' pixels. */
  clear() {
    this.#resizes.disconnect();
    if (this.#density) this.#density.onchange = null;
    this.figure?.free();
    this.figure = this.drawing = this.#density = undefined;
    this.canvas.width = this.canvas.height = 0;
  }

  #size() {
    return `${this.element.clientWidth} ${devicePixelRatio}`;
  }

  #redrawIfResized() {
    if (this.#size() !== this.#drawnFor) this.draw();
  }

  /** Moving to another screen changes the pixel ratio without changing any size. */
  #watchDensity() {
    if (this.#density?.matches) return;
    if (this.#density) this.#density.onchange = null;
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.onchange = () => this.#redrawIfResized();
  }
}
