// One moment of a play, marked on its speed, its keys and its path, and the controls that move it.

/** @import { Plot } from "../../lib/figure/plot.js" */
import { Transport } from "../../lib/figure/transport.js";
import { make } from "../../lib/page/dom.js";
import { Trace } from "./trace.js";

export class Cursor {
  transport;
  #line = make("div", { class: "cursor-line" });
  #speedDot = make("div", { class: "dot cursor-dot" });
  #pathDot = make("div", { class: "dot cursor-dot" });
  #trace = new Trace(new Float32Array(5));
  #timePlot;
  #pathPlot;

  /**
   * @param {Plot} timePlot Its first panel is the speed.
   * @param {Plot} pathPlot
   */
  constructor(timePlot, pathPlot) {
    this.#timePlot = timePlot;
    this.#pathPlot = pathPlot;
    timePlot.element.append(this.#line, this.#speedDot);
    pathPlot.element.append(this.#pathDot);
    for (const { overlays } of [timePlot, pathPlot]) overlays.push(() => this.#mark());
    this.transport = new Transport({
      show: (seconds) => this.#show(seconds),
      watched: document.documentElement,
      resumed: (seconds) => this.#trace.resumed(seconds),
    });
    this.#follow(timePlot, (values) => values[0]);
    this.#follow(pathPlot, (place) => this.#trace.nearest(place, this.transport.span));
  }

  /**
   * @param {Trace} trace
   * @param {number[]} span
   */
  show(trace, span) {
    const seconds = trace === this.#trace ? this.transport.seconds : 0;
    this.#trace = trace;
    this.transport.span = span;
    this.transport.moveTo(seconds);
  }

  /** @param {number} seconds */
  #show(seconds) {
    this.#mark();
    const state = this.#trace.at(seconds);
    const speed = state ? `${Math.round(state.speed).toLocaleString("en")} units/s` : "not playing";
    return `${seconds.toFixed(2)} s, ${speed}`;
  }

  /**
   * While it plays, only a press moves it.
   * @param {Plot} plot
   * @param {(values: Float64Array) => number} secondsAt
   */
  #follow(plot, secondsAt) {
    for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
      plot.canvas.addEventListener(type, (event) => {
        const values = plot.use((figure) => figure.values(0, event.offsetX, event.offsetY));
        if (values && (type === "pointerdown" || !this.transport.isPlaying)) this.transport.moveTo(secondsAt(values));
      });
    }
  }

  #mark() {
    const { seconds } = this.transport;
    const state = this.#trace.at(seconds);
    const onCurve = this.#timePlot.use((figure) => figure.spot(0, seconds, state?.speed ?? 0));
    const areas = this.#timePlot.drawing?.zoomable.map(({ area }) => area) ?? [];
    const [first, last] = [areas[0], areas[areas.length - 1]];
    put(this.#line, first && onCurve && [onCurve[0], first.top]);
    if (first) this.#line.style.height = `${last.bottom - first.top}px`;
    put(this.#speedDot, state && onCurve && first?.top <= onCurve[1] && onCurve[1] <= first.bottom + 1 && onCurve);
    put(this.#pathDot, state && this.#pathPlot.use((figure) => figure.spot(0, state.x, state.y)));
  }
}

/**
 * @param {HTMLElement} marker
 * @param {ArrayLike<number> | false | undefined} spot Without one it is hidden.
 */
function put(marker, spot) {
  marker.hidden = !spot;
  if (spot) Object.assign(marker.style, { left: `${spot[0]}px`, top: `${spot[1]}px` });
}
