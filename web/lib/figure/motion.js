// Playing a figure: when it starts by itself, and when it gives way to the still picture.

/** @import { Words } from "../../wasm/explorer.js" */
/** @import { Plot } from "./plot.js" */
import { make } from "../page/dom.js";
import { Transport } from "./transport.js";

/** The end is what the motion was for, so a loop stays on it for this long. */
const REST_MS = 1400;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  element = make("div", { class: "row transport", role: "group", "aria-label": "Motion", hidden: "" });
  /** Whether the reader last asked for it to play or to stop, which holds for the figures that follow.
   * @type {boolean | undefined} */
  #isWanted;
  /** Whether the still picture is on show, and not a moment of the motion. */
  #isStill = true;
  #transport;
  #plot;

  /** @param {Plot} plot */
  constructor(plot) {
    this.#plot = plot;
    this.#transport = new Transport({ show: (seconds) => this.#show(seconds), watched: plot.element, restMs: REST_MS });
    this.#transport.onTouched = () => {
      this.#isWanted = this.#transport.isPlaying;
      this.#isStill = false;
      this.#transport.moveTo(this.#transport.seconds);
    };
    this.element.append(...this.#transport.controls);
  }

  /** The moment on show, unless that is the still picture. */
  get seconds() {
    return this.#isStill ? undefined : this.#transport.seconds;
  }

  /**
   * Goes on from the same moment, so that a slider changes the motion without starting it again.
   * @param {Words["motion"] | undefined} span Without one, nothing is to move.
   * @param {boolean} startsByItself
   */
  update(span, startsByItself) {
    const transport = this.#transport;
    const plays = Boolean(span) && (this.#isWanted ?? (startsByItself && !reducedMotion.matches));
    const isFresh = this.#isStill;
    this.element.hidden = !span;
    this.#isStill = !span || (!plays && (isFresh || this.#isWanted === undefined));
    transport.span = span ?? [0, 0];
    if (plays) transport.play();
    else transport.pause();
    transport.moveTo(this.#isStill ? Infinity : isFresh ? -Infinity : transport.seconds);
  }

  /** Makes the next figure begin at its beginning, as one that has just been opened should. */
  rewind() {
    this.#isStill = true;
    if (this.#isWanted) this.#isWanted = undefined;
  }

  /** @param {number} seconds */
  #show(seconds) {
    // The reader may ask for less motion at any time.
    if (reducedMotion.matches && this.#isWanted === undefined) {
      this.#transport.pause();
      this.#isStill = true;
    }
    this.#plot.setMoment(this.seconds);
    return this.#isStill ? "" : `${seconds.toFixed(2).replace("-", "−")} s`;
  }
}
