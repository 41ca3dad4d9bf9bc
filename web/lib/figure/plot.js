// A figure on a canvas that stays sharp and as wide as its box. Where a frame squeezes or
// stretches the box, it is as high as that too.

/** @import { Drawing, Figure } from "../../wasm/explorer.js" */
import { discard } from "../engine/errors.js";
import { make } from "../page/dom.js";

/** Most figures take less time than this to work out. */
const AWAIT_MS = 30;

export class Plot {
  canvas = make("canvas", { dir: "ltr", role: "img" });
  /** What moves is drawn over the rest, so that a frame costs only that. */
  #movers = make("canvas", { dir: "ltr", class: "movers", "aria-hidden": "true" });
  element = make("div", { class: "plot" }, this.canvas);
  /** The figure on show, which is this plot's to free.
   * @type {Figure | undefined} */
  figure;
  /** @type {Drawing | undefined} */
  drawing;
  /** Each is called after every drawing, to move what lies over the canvas.
   * @type {(() => void)[]} */
  overlays = [];
  /** @type {(error: unknown) => void} */
  onFault = () => {};
  #dark = false;
  /** The moment of the motion on show. Without one, it is the still picture.
   * @type {number | undefined} */
  #seconds;
  /** When this figure was first known to be on its way out.
   * @type {number | undefined} */
  #outdatedAt;
  /** The ends of the editable panel's axes, while something in it is being dragged. */
  #heldEnds = new Float64Array();
  /** The link whose camera a map is seen by. */
  #camera = "";
  #isCameraMoving = false;
  #drawnFor = "";
  #askedHeight = 0;
  /** The height that the box has, where that is not the one that it asked for.
   * @type {number | undefined} */
  #givenHeight;
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#redrawIfResized()));
  /** @type {MediaQueryList | undefined} */
  #density;

  /**
   * @param {Figure} figure
   * @param {string} label
   * @param {number} [seconds] The moment of its motion to show.
   */
  show(figure, label, seconds) {
    this.#seconds = seconds;
    discard(this.figure);
    this.figure = figure;
    this.#outdatedAt = undefined;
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

  /**
   * @param {string} link It is empty unless the figure has a map.
   * @param {boolean} isMoving Then the picture leaves out small things, to keep up.
   */
  look(link = this.#camera, isMoving = false) {
    if (link === this.#camera && isMoving === this.#isCameraMoving) return;
    this.#camera = link;
    this.#isCameraMoving = isMoving;
    if (this.drawing) this.draw();
  }

  /** @param {number | undefined} seconds Without them, the still picture is shown. */
  setMoment(seconds) {
    const before = this.#seconds;
    this.#seconds = seconds;
    if (!this.drawing || seconds === before) return;
    if (seconds === undefined || before === undefined) this.#paint();
    else if (performance.now() > (this.#outdatedAt ?? -Infinity) + AWAIT_MS) this.#paintMotion(seconds);
  }

  /** For a moment it draws no frames, since they would only hold up the figure that is to replace this one. */
  awaitAnother() {
    this.#outdatedAt ??= performance.now();
  }

  /**
   * Keeps the editable panel's scales as they are, whatever figures come, or lets them fit again.
   * @param {boolean} isHeld
   */
  holdStill(isHeld) {
    const { x = [], y = [] } = (isHeld && this.drawing?.editable) || {};
    this.#heldEnds = Float64Array.of(...x, ...y);
    if (!isHeld) this.draw();
  }

  draw() {
    const width = this.element.clientWidth;
    this.#drawnFor = this.#size();
    if (width === 0) return;
    const drawing = this.use((figure) => {
      figure.holdEnds(this.#heldEnds);
      if (this.#camera) figure.look(this.#camera, this.#isCameraMoving);
      return figure.layOut(this.canvas, width, devicePixelRatio, this.#dark, false, this.#givenHeight);
    });
    if (!drawing) return;
    this.drawing = drawing;
    this.#paint();
    Object.assign(this.canvas.style, { width: `${drawing.width}px`, height: `${drawing.height}px` });
    // A fitted drawing knows the usual height only to a pixel, and asking afresh would never settle.
    const { least, usual, most } = drawing.heights;
    if (Math.abs(usual - this.#askedHeight) > (this.#givenHeight ? 4 : 0)) {
      this.#askedHeight = usual;
      Object.assign(this.element.style, { minHeight: `${least}px`, height: `${usual}px`, maxHeight: `${most}px` });
    }
    this.#watchDensity();
    for (const place of this.overlays) place();
  }

  /** Frees the figure and the canvas' pixels. */
  clear() {
    this.#resizes.disconnect();
    if (this.#density) this.#density.onchange = null;
    discard(this.figure);
    this.figure = this.drawing = this.#density = undefined;
    this.canvas.width = this.canvas.height = this.#movers.width = this.#movers.height = 0;
  }

  #paint() {
    const seconds = this.#seconds;
    this.use((figure) => (seconds === undefined ? figure.paint(this.canvas) : figure.paintBackdrop(this.canvas)));
    if (seconds === undefined || !this.drawing) return this.#movers.remove();
    this.#layMovers(this.drawing);
    this.#paintMotion(seconds);
  }

  /** @param {Drawing} drawing */
  #layMovers({ width, height, motionBottom }) {
    const { canvas } = this;
    const movers = this.#movers;
    const ratio = canvas.height / height;
    const down = Math.round(motionBottom * ratio);
    if (movers.width !== canvas.width || movers.height !== down)
      Object.assign(movers, { width: canvas.width, height: down });
    Object.assign(movers.style, { width: `${width}px`, height: `${down / ratio}px` });
    if (!movers.parentNode) canvas.after(movers);
  }

  /** @param {number} seconds */
  #paintMotion(seconds) {
    const canvas = this.#movers;
    const context = canvas.getContext("2d");
    context?.resetTransform();
    context?.clearRect(0, 0, canvas.width, canvas.height);
    this.use((figure) => figure.paintMotion(canvas, seconds));
  }

  #size() {
    return `${this.element.clientWidth} ${devicePixelRatio}`;
  }

  #redrawIfResized() {
    const height = this.element.clientHeight;
    const given = height === this.#askedHeight ? undefined : height;
    if (this.#size() === this.#drawnFor && given === this.#givenHeight) return;
    this.#givenHeight = given;
    this.draw();
  }

  /** Moving to another screen changes the pixel ratio without changing any size. */
  #watchDensity() {
    if (this.#density?.matches) return;
    if (this.#density) this.#density.onchange = null;
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.onchange = () => this.#redrawIfResized();
  }
}
