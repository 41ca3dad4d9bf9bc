// Hops that the reader steers with a mouse, a finger or the arrow keys, beside a ghost on the best angle.

import { Round } from "../../wasm/explorer.js";
import { discard } from "../engine/errors.js";
import { button, make } from "../page/dom.js";
import { onEveryFrame } from "../page/frames.js";
import { Plot } from "./plot.js";

const HELP =
  "The keys are held for you. Keep the crosshair on the green tick, or just past it: point with the mouse or a " +
  "finger, or turn with ← and →. Swing it across the grey to change sides.";
/** How fast an arrow key turns, in radians a second, and how many times faster with Shift. */
const TURN_RATE = Math.PI / 3;
const SHIFT_FACTOR = 5;
/** @type {Record<string, number | undefined>} */
const TURNS = { ArrowLeft: 1, ArrowRight: -1 };
/** Nearer to the player than this, a pointer has no direction. */
const MIN_POINTER_PX = 12;

export class Steering {
  plot = new Plot();
  #start = button("Start", () => (this.#stopFrames ? this.#pause() : this.#run()), { class: "button primary" });
  #again = button("Start again", () => this.#restart(), { hidden: "" });
  #result = make("p", { class: "result", role: "status" });
  /** Its buttons, to which a page may add its own. */
  buttons = make("div", { class: "row" }, this.#start, this.#again);
  element = make("section", { class: "steering", "aria-label": "Steer it yourself" });
  /** @type {Round | undefined} */
  #round;
  /** @type {[link: string, series: number]} */
  #asked = ["", 0];
  #seconds = 0;
  #yaw = 0;
  /** The turn of each arrow key that is down.
   * @type {Map<string, number>} */
  #turns = new Map();
  /** It is there while the round runs.
   * @type {(() => void) | undefined} */
  #stopFrames;

  constructor() {
    const { canvas } = this.plot;
    this.element.append(make("p", { class: "hint" }, HELP), this.buttons, this.plot.element, this.#result);
    canvas.tabIndex = 0;
    canvas.addEventListener("pointermove", (event) => this.#point(event));
    canvas.addEventListener("pointerdown", (event) => {
      if (!this.#stopFrames) this.#run();
      this.#point(event);
    });
    this.element.addEventListener("keydown", (event) => this.#press(event));
    this.element.addEventListener("keyup", ({ key }) => this.#turns.delete(key));
    this.element.addEventListener("focusout", () => this.#turns.clear());
    new IntersectionObserver((entries) => entries[entries.length - 1].isIntersecting || this.#pause()).observe(canvas);
  }

  /**
   * Sets a round up, unless it is the one that is under way.
   * @param {string} link
   * @param {number} series
   */
  show(link, series) {
    if (this.#round && `${this.#asked}` === `${[link, series]}`) return;
    this.#asked = [link, series];
    this.#setUp();
  }

  focus() {
    this.#start.focus({ preventScroll: true });
    const { top, bottom } = this.element.getBoundingClientRect();
    // On a phone the settings cover the last third of the screen.
    if (top < 0 || bottom > innerHeight * (innerWidth < innerHeight ? 0.67 : 1)) this.element.scrollIntoView();
  }

  clear() {
    this.#pause();
    this.plot.clear();
    discard(this.#round);
    this.#round = undefined;
  }

  #setUp() {
    this.clear();
    this.#round = new Round(...this.#asked);
    this.#seconds = 0;
    this.#yaw = this.#round.yaw();
    this.plot.show(this.#round.figure(), `You and a ghost, from above. ${HELP}`, 0);
    this.#start.textContent = "Start";
    this.#again.hidden = true;
    this.#result.textContent = "";
  }

  #restart() {
    this.#setUp();
    this.#run();
    this.#start.focus();
  }

  #run() {
    if (this.#seconds >= Round.seconds()) this.#setUp();
    this.#start.textContent = "Pause";
    this.#again.hidden = false;
    this.#result.textContent = "";
    this.#stopFrames = onEveryFrame((ms) => this.#advance(ms / 1000));
  }

  #pause() {
    if (!this.#stopFrames) return;
    this.#stopFrames();
    this.#stopFrames = undefined;
    const isOver = this.#seconds >= Round.seconds();
    this.#start.textContent = isOver ? "Try again" : "Go on";
    this.#again.hidden = isOver;
    this.#result.textContent = this.#round?.sentence() ?? "";
  }

  /** @param {number} seconds */
  #advance(seconds) {
    for (const turn of this.#turns.values()) this.#yaw += turn * seconds;
    this.#seconds += seconds;
    this.plot.use((figure) => this.#round?.runUntil(this.#seconds, this.#yaw, figure));
    this.plot.setMoment(this.#seconds);
    if (this.#seconds >= Round.seconds()) this.#pause();
  }

  /** @param {PointerEvent} event */
  #point({ offsetX, offsetY }) {
    const [x, y] = this.plot.use((figure) => figure.firstPlayer(0)) ?? [offsetX, offsetY];
    const [across, up] = [offsetX - x, y - offsetY];
    if (this.#stopFrames && Math.hypot(across, up) >= MIN_POINTER_PX) this.#yaw = Math.atan2(up, across);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const turn = TURNS[event.key];
    if (!turn || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#turns.set(event.key, turn * TURN_RATE * (event.shiftKey ? SHIFT_FACTOR : 1));
    if (!this.#stopFrames && this.#seconds < Round.seconds()) this.#run();
  }
}
