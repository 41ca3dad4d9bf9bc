// A play's speed, keys and path, which zoom together under one cursor.

/** @import { Zoom } from "../../types/internal.js" */
/** @import { Opened } from "./opened.js" */
import { addZoom } from "../../lib/figure/zoom.js";
import { button, iconButton, make } from "../../lib/page/dom.js";
import { Cursor } from "./cursor.js";
import { demoFigure, showDemos } from "./figures.js";
import { Trace } from "./trace.js";

const MIN_SECONDS = 0.05;

/**
 * A zoom as a query's settings.
 * @param {Zoom} zoom
 */
function settingsOf({ x, y }) {
  return {
    ...(x && { min: x[0].toFixed(3), max: Math.max(x[1], x[0] + MIN_SECONDS).toFixed(3) }),
    ...(y && y[0] < y[1] && { y_min: y[0], y_max: y[1] }),
  };
}

export class Timeline {
  #speed = demoFigure("timeline", {}, { view: "overview" });
  #path = demoFigure("path");
  #cursor = new Cursor(this.#speed.plot, this.#path.plot);
  #reset = button("Show all", () => this.#setZoom({}));
  #transport = make(
    "div",
    { class: "row transport" },
    ...this.#cursor.transport.controls,
    iconButton("Zoom in", "M3 8h10M8 3v10", () => this.#scale(1 / 2)),
    iconButton("Zoom out", "M3 8h10", () => this.#scale(2)),
    this.#reset,
  );
  #charts = make("div", { class: "beside timeline" }, this.#speed.plot.element, this.#path.plot.element);
  #noKeys = make("p", { class: "hint" }, "This demo doesn't hold the keys. Only DeFRaG's do, and Quake Live's .dm_91.");
  element = this.#speed.element;
  /** Called with the settings of the stretch of time that is shown.
   * @type {(seconds: Record<string, string | number>) => void} */
  onZoom = () => {};
  /** @type {{ demo: Opened, trace: Trace } | undefined} */
  #shown;
  /** @type {Zoom} */
  #zoom = {};

  constructor() {
    this.element.append(this.#transport, this.#charts, this.#noKeys);
    addZoom(
      this.#speed.plot,
      (zoom) => this.#setZoom({ ...this.#zoom, ...zoom }),
      () => this.#setZoom({}),
    );
  }

  /**
   * Resolves once the first chart is drawn.
   * @param {Opened} demo
   */
  show(demo) {
    const values = demo.traces[demo.player];
    this.#cursor.transport.pause();
    for (const figure of [this.#speed, this.#path]) figure.release();
    this.#shown = values && { demo, trace: new Trace(values, demo.zero) };
    this.#transport.hidden = this.#charts.hidden = !values;
    this.#noKeys.hidden = demo.players[demo.player]?.hasKeys !== false;
    return values ? this.#setZoom({}) : showDemos(this.#speed, [demo], { view: "speed" });
  }

  /**
   * Zooms to a stretch, with some of what is round it.
   * @param {number} from
   * @param {number} seconds
   */
  lookAt(from, seconds) {
    const margin = Math.max(0.3, seconds / 3);
    this.#cursor.transport.pause();
    this.#setZoom({ x: [from - margin, from + seconds + margin] });
    this.#cursor.transport.moveTo(from);
  }

  /** @param {number} factor About the cursor. */
  #scale(factor) {
    if (!this.#shown) return;
    const { whole } = this.#shown.trace;
    const [from, to] = this.#zoom.x ?? whole;
    const length = Math.max((to - from) * factor, MIN_SECONDS);
    const start = Math.max(whole[0], Math.min(this.#cursor.transport.seconds - length / 2, whole[1] - length));
    this.#setZoom(length < whole[1] - whole[0] ? { x: [start, start + length] } : {});
  }

  /** @param {Zoom} zoom */
  async #setZoom(zoom) {
    if (!this.#shown) return;
    const { demo, trace } = this.#shown;
    const x = zoom.x?.map((end) => Math.max(trace.whole[0], Math.min(end, trace.whole[1])));
    this.#zoom = { ...zoom, x };
    this.#reset.disabled = !x && !zoom.y;
    this.#cursor.show(trace, x ?? trace.whole);
    const isDrawn = await showDemos(this.#speed, [demo], { view: "speed", ...settingsOf(this.#zoom) });
    if (!isDrawn) return;
    // The path is as high as the charts beside it.
    const aspect = demo.players[demo.player].hasKeys ? 0.85 : 1.4;
    showDemos(this.#path, [demo], { view: "path", aspect, ...settingsOf({ x }) });
    this.onZoom(settingsOf({ x }));
  }
}
