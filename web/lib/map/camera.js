// Moving a map's camera. A gesture is drawn here as it goes, and reaches the link when it ends.

/** @import { Edit } from "../../types/internal.js" */
/** @import { Plot } from "../figure/plot.js" */

const TILTS = [10, 90];
const SPANS = [64, 262_144];
/** A wheel has no end, so its gesture is over after this long. */
const PAUSE_MS = 300;

/** The settings that it has. */
export const CAMERA = ["turn", "tilt", "span", "centre", "cut"];

/** @type {(value: number, limits: number[]) => number} */
const within = (value, [least, most]) => Math.max(least, Math.min(value, most));

/** @typedef {{ turn?: number, tilt?: number, span?: number, centre?: number[], cut?: number }} Pose */

/**
 * As a link has them.
 * @param {Pose} pose
 * @param {number} decimals
 */
export function spelled(pose, decimals = 0) {
  const text = (/** @type {number | number[]} */ value) =>
    [value]
      .flat()
      .map((part) => Number(part.toFixed(decimals)))
      .join(":");
  return Object.fromEntries(Object.entries(pose).map(([name, value]) => [name, text(value)]));
}

export class Camera {
  /** What the link gives, by name.
   * @type {Record<string, string>} */
  given = {};
  /** What the gesture under way has changed.
   * @type {Pose} */
  #moved = {};
  #frame = 0;
  #timer = 0;
  #plot;
  #edit;

  /**
   * @param {Plot} plot
   * @param {Edit} edit
   */
  constructor(plot, edit) {
    this.#plot = plot;
    this.#edit = edit;
  }

  /** How the map is seen now, if one is on show. */
  get now() {
    const drawn = this.#plot.drawing?.map;
    return drawn && { ...drawn, ...this.#moved };
  }

  /** The pixel in the middle of the picture. */
  get middle() {
    const { left = 0, right = 0, top = 0, bottom = 0 } = this.now?.area ?? {};
    return [(left + right) / 2, (top + bottom) / 2];
  }

  /** Whether it has left the view that fits. */
  get isClose() {
    return Boolean(this.given.span || this.given.centre || this.#moved.span);
  }

  /**
   * @param {number} round Degrees anticlockwise.
   * @param {number} down Degrees steeper.
   */
  turn(round, down) {
    const { now } = this;
    if (!now) return;
    // It turns about the floor in the middle of the picture, and not about some point behind that.
    const [x, y] = this.middle;
    const isStarting = this.isClose && this.#moved.turn === undefined;
    const pivot = isStarting ? this.#plot.use((figure) => figure.pick(x, y)) : undefined;
    if (pivot?.isFloor) this.#moved.centre = pivot.at;
    this.move({ turn: ((((now.turn + round + 180) % 360) + 360) % 360) - 180, tilt: within(now.tilt + down, TILTS) });
  }

  /**
   * Brings what is at one pixel to another, and makes the picture this many times as large.
   * @param {number[]} from
   * @param {number[]} to
   * @param {number} times
   */
  carry(from, to, times = 1) {
    const [now, drawn] = [this.now, this.#plot.drawing?.map];
    const [held, goal] = [from, to].map(([x, y]) => this.#plot.use((figure) => figure.levelWithCentre(x, y)));
    if (!now || !drawn || !held || !goal) return;
    const span = within(now.span / times, SPANS);
    // The picture may be a frame behind the gesture.
    /** @type {(place: Float32Array, axis: number, width: number) => number} */
    const offset = (place, axis, width) => ((place[axis] - drawn.centre[axis]) * width) / drawn.span;
    this.move({
      span,
      centre: now.centre.map((part, axis) => part + offset(held, axis, now.span) - offset(goal, axis, span)),
    });
  }

  /** @param {Pose} changes */
  move(changes) {
    Object.assign(this.#moved, changes);
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const pairs = Object.entries({ ...this.given, ...spelled(this.#moved, 2) }).filter(([, value]) => value);
      this.#plot.look(["view=map", ...pairs.map((pair) => pair.join("="))].join("&"), true);
    });
  }

  /** Ends the gesture, once no more of it has come for a moment. */
  settleSoon() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.settle(), PAUSE_MS);
  }

  /** Ends the gesture. */
  settle() {
    const moved = this.#moved;
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#moved = {};
    if (Object.keys(moved).length > 0) this.#edit(spelled(moved), { nearest: true });
    this.#plot.look();
  }
}
