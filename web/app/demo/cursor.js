// One moment of a play, marked on its speed, its keys and its path, and the controls that move it.

/** @import { Plot } from "../../lib/figure/plot.js" */
import { make, setOptions } from "../../lib/page/dom.js";
import { playButton } from "../../lib/page/play-button.js";
import { Trace } from "./trace.js";

const RATES = ["0.1", "0.25", "0.5", "1", "2", "4", "16"];
/** How far one press of an arrow key moves the slider, as a share of what is shown. */
const SLIDER_STEP = 0.002;

export class Cursor {
  #play = playButton(() => (this.#frame ? this.pause() : this.#start()));
  #slider = make("input", { type: "range", min: "0", max: "1", step: `${SLIDER_STEP}`, "aria-label": "Time" });
  #reading = make("span", { class: "count" });
  #rate = make("select", { "aria-label": "Playing speed" });
  controls = [this.#play.element, this.#slider, this.#reading, this.#rate];
  seconds = 0;
  #line = make("div", { class: "cursor-line" });
  #speedDot = make("div", { class: "dot cursor-dot" });
  #pathDot = make("div", { class: "dot cursor-dot" });
  #trace = new Trace(new Float32Array(5));
  /** The seconds that the charts show. */
  #span = [0, 0];
  #frame = 0;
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
    setOptions(
      this.#rate,
      RATES.map((rate) => [rate, `${rate}×`]),
    );
    this.#rate.value = "1";
    this.#slider.addEventListener("input", () => {
      const [from, to] = this.#span;
      this.moveTo(from + (to - from) * Number(this.#slider.value));
    });
    this.#follow(timePlot, (values) => values[0]);
    this.#follow(pathPlot, (place) => this.#trace.nearest(place, this.#span));
  }

  /**
   * @param {Trace} trace
   * @param {number[]} span
   */
  show(trace, span) {
    if (trace !== this.#trace) this.seconds = 0;
    this.#trace = trace;
    this.#span = span;
    this.moveTo(this.seconds);
  }

  /** @param {number} seconds */
  moveTo(seconds) {
    const [from, to] = this.#span;
    this.seconds = Math.max(from, Math.min(seconds, to));
    const state = this.#trace.at(this.seconds);
    const speed = state ? `${Math.round(state.speed).toLocaleString("en")} units/s` : "not playing";
    this.#reading.textContent = this.#slider.ariaValueText = `${this.seconds.toFixed(2)} s, ${speed}`;
    this.#slider.value = `${(this.seconds - from) / (to - from) || 0}`;
    this.#mark();
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#play.show(false);
  }

  #start() {
    if (this.seconds >= this.#span[1]) this.moveTo(this.#span[0]);
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      this.moveTo(this.#trace.resumed(this.seconds + ((now - last) / 1000) * Number(this.#rate.value)));
      last = now;
      if (this.seconds < this.#span[1]) this.#frame = requestAnimationFrame(tick);
      else this.pause();
    };
    this.#frame = requestAnimationFrame(tick);
    this.#play.show(true);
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
        if (values && (type === "pointerdown" || !this.#frame)) this.moveTo(secondsAt(values));
      });
    }
  }

  #mark() {
    const state = this.#trace.at(this.seconds);
    const onCurve = this.#timePlot.use((figure) => figure.spot(0, this.seconds, state?.speed ?? 0));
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
