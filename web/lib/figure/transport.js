// A clock that the reader controls: play and pause, a scrubber and a speed. It runs only while it is in sight.

import { drawing, iconButton, make, setOptions } from "../page/dom.js";
import { onEveryFrame } from "../page/frames.js";

const PLAY = "M4 2.5v11l9-5.5z";
const PAUSE = "M5 3v10M11 3v10";
const RATES = ["0.1", "0.25", "0.5", "1", "2", "4", "16"];
/** How far one press of an arrow key moves the slider, as a share of the span. */
const SLIDER_STEP = 0.002;

export class Transport {
  #play = iconButton("Play", PLAY, () => this.#toggle());
  #slider = make("input", { type: "range", min: "0", max: "1", step: `${SLIDER_STEP}`, "aria-label": "Time" });
  #reading = make("span", { class: "time" });
  #rate = make("select", { "aria-label": "Playing speed" });
  controls = [this.#play, this.#slider, this.#reading, this.#rate];
  seconds = 0;
  /** The first and the last second. */
  span = [0, 0];
  isPlaying = false;
  /** Called when the reader has played, paused or scrubbed. */
  onTouched = () => {};
  #isInSight = true;
  #stopFrames = () => {};
  /** How long it has stood at its end. */
  #restedMs = 0;
  #show;
  #resumed;
  #restMs;

  /**
   * @param {object} options
   * @param {(seconds: number) => string} options.show Shows a moment, and gives the words for it.
   * @param {Element} options.watched It runs only while this is on screen.
   * @param {(seconds: number) => number} [options.resumed] Where playing goes on from, past a stretch with nothing in it.
   * @param {number} [options.restMs] How long it stands at its end before it starts again. Without this, it stops.
   */
  constructor({ show, watched, resumed = (seconds) => seconds, restMs }) {
    this.#show = show;
    this.#resumed = resumed;
    this.#restMs = restMs;
    setOptions(
      this.#rate,
      RATES.map((rate) => [rate, `${rate}×`]),
    );
    this.#rate.value = "1";
    this.#slider.addEventListener("input", () => {
      const [from, to] = this.span;
      this.pause();
      this.moveTo(from + (to - from) * Number(this.#slider.value));
      this.onTouched();
    });
    new IntersectionObserver((entries) => {
      this.#isInSight = entries[entries.length - 1].isIntersecting;
      this.#keepTime();
    }).observe(watched);
  }

  /** @param {number} seconds */
  moveTo(seconds) {
    const [from, to] = this.span;
    this.seconds = Math.max(from, Math.min(seconds, to));
    this.#reading.textContent = this.#slider.ariaValueText = this.#show(this.seconds);
    this.#slider.value = `${(this.seconds - from) / (to - from) || 0}`;
  }

  play() {
    this.#setPlaying(true);
  }

  pause() {
    this.#setPlaying(false);
  }

  #toggle() {
    if (!this.isPlaying && this.seconds >= this.span[1]) this.moveTo(this.span[0]);
    this.#setPlaying(!this.isPlaying);
    this.onTouched();
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    if (isPlaying === this.isPlaying) return;
    this.isPlaying = isPlaying;
    this.#play.replaceChildren(drawing(16, { d: isPlaying ? PAUSE : PLAY }));
    this.#play.title = this.#play.ariaLabel = isPlaying ? "Pause" : "Play";
    this.#keepTime();
  }

  #keepTime() {
    this.#stopFrames();
    if (this.isPlaying && this.#isInSight) this.#stopFrames = onEveryFrame((ms) => this.#advance(ms));
  }

  /** @param {number} ms */
  #advance(ms) {
    const [from, to] = this.span;
    if (this.seconds < to) {
      this.#restedMs = 0;
      return this.moveTo(this.#resumed(this.seconds + (ms / 1000) * Number(this.#rate.value)));
    }
    this.#restedMs += ms;
    if (this.#restMs === undefined) this.pause();
    else if (this.#restedMs >= this.#restMs) this.moveTo(from);
  }
}
