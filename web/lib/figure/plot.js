// A figure on a canvas that stays sharp and as wide as its box.

/** @import { Drawing, Figure } from "../../wasm/bindings.js" */
import { discard } from "../engine/errors.js";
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
  /** @type {(error: unknown) => void} */
  onFault = () => {};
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
    discard(this.figure);
    this.figure = figure;
    this.canvas.setAttribute("aria-label", label);
    this.#resizes.observe(this.element);
    this.draw();
  }

  /**
   * Gives nothing if there is no figure, or if the action fails, which goes to `onFault`.
   * @template T
   * @param {(figure: Figure) => T} action
   */
  use(action) {
    try {
      return this.figure && action(this.figure);
    } catch (error) {
      this.onFault(error);
    }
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
    if (width === 0) return;
    const drawing = this.use((figure) => figure.draw(this.canvas, width, devicePixelRatio, this.#dark, false));
    if (!drawing) return;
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
    discard(this.figure);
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
