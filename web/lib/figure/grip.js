// Dragging a chart by its handle, to change the two settings that it stands for, or the one angle.

/** @import { Edit, EditOptions } from "../../types/internal.js" */
/** @import { Controls } from "../../wasm/explorer.js" */
/** @import { Plot } from "./plot.js" */
import { Gestures } from "../controls/gestures.js";
import { controlOf } from "../controls/links.js";
import { make } from "../page/dom.js";
import { ARROWS, drag, MIN_DRAG_PX } from "./dragging.js";

/** @typedef {{ name: string, value: number, series?: number }} Axis */

export class Grip {
  #element = make("button", { type: "button", class: "grip", hidden: "" });
  #gestures = new Gestures(this.#element);
  /** @type {Controls | undefined} */
  #controls;
  #series = 0;
  #plot;
  #edit;
  #apart;

  /**
   * @param {Plot} plot
   * @param {Edit} edit
   * @param {Set<string>} apart The settings that are edited for one series at a time.
   */
  constructor(plot, edit, apart) {
    this.#apart = apart;
    this.#plot = plot;
    this.#edit = edit;
    plot.element.append(this.#element);
    plot.overlays.push(() => this.#place());
    this.#element.addEventListener("pointerdown", (down) => this.#drag(down));
    this.#element.addEventListener("keydown", (event) => {
      const move = ARROWS[event.key]?.map((units) => units * (event.shiftKey ? 8 : 1));
      if (!move) return;
      event.preventDefault();
      this.#move(this.#axes(), this.#isDial ? [move[1] - move[0]] : move, this.#gestures.next(true));
    });
  }

  /**
   * @param {Controls} controls
   * @param {number} series The series whose handle it is on.
   */
  update(controls, series) {
    this.#controls = controls;
    this.#series = series;
    this.#place();
  }

  #place() {
    const { panel, spot, settings } = this.#handle ?? {};
    const area = this.#plot.drawing?.zoomable.find((zoomable) => zoomable.panel === panel)?.area;
    const isOutside = spot && area && (spot[0] < area.left || spot[0] > area.right);
    this.#element.hidden = !spot || (Boolean(isOutside) && !this.#gestures.isPointerDown);
    if (!spot || !settings) return;
    this.#element.setAttribute(
      "aria-label",
      `Change ${settings.filter(Boolean).join(" and ").replace("_", " ")}: drag, or use the arrow keys`,
    );
    Object.assign(this.#element.style, { left: `${spot[0]}px`, top: `${spot[1]}px` });
  }

  get #handle() {
    return this.#plot.drawing?.handles[this.#series];
  }

  /** Whether the handle stands for its angle about the origin. */
  get #isDial() {
    return this.#handle?.settings[1] === "";
  }

  /**
   * The handle's settings, read from the link, since the drawing lags behind it. Series that differ in one stay apart,
   * even while one passes the other.
   * @returns {Axis[]}
   */
  #axes() {
    return (this.#handle?.settings ?? []).flatMap((name) => {
      const control = this.#controls && controlOf(this.#controls, name);
      if (!control) return [];
      if (control.perSeries) this.#apart.add(name);
      return {
        name,
        value: Number(control.values[this.#series] || control.standIns[this.#series]),
        series: this.#apart.has(name) ? this.#series : undefined,
      };
    });
  }

  /** @param {PointerEvent} down */
  #drag(down) {
    if (!this.#handle || down.button !== 0) return;
    // These are taken once, since the axes may move under the drag.
    const axes = this.#axes();
    const { panel, spot } = this.#handle;
    const [here, next] = [0, 1].map(
      (step) => this.#plot.figure?.values(panel, spot[0] + step, spot[1] + step) ?? [0, 0],
    );
    // A small frame scales the whole chart down.
    const scale = this.#element.getBoundingClientRect().width / this.#element.offsetWidth;
    let last = down;
    let hasMoved = false;
    drag(this.#element, down, (event, ended) => {
      if (event.type !== "pointercancel") last = event;
      const pixels = [last.pageX - down.pageX, last.pageY - down.pageY];
      hasMoved ||= Math.hypot(...pixels) >= MIN_DRAG_PX;
      const units = pixels.map((length, axis) => (length / scale) * (next[axis] - here[axis]));
      const degrees = (Math.atan2(here[1] + units[1], here[0] + units[0]) * 180) / Math.PI;
      const move = this.#isDial ? [Number(degrees.toFixed(1)) - axes[0].value] : units.map(Math.round);
      if (hasMoved) this.#move(axes, move, this.#gestures.next(ended));
    });
  }

  /**
   * @param {Axis[]} axes
   * @param {number[]} move
   * @param {EditOptions} options
   */
  #move(axes, move, options) {
    for (const [axis, { name, value, series }] of axes.entries()) {
      const moved = Number((value + move[axis]).toFixed(6));
      const continues = options.continues || axis < axes.length - 1;
      this.#edit({ [name]: `${moved}` }, { ...options, series, continues, nearest: true });
    }
  }
}
