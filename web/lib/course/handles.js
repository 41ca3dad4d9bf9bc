// What can be taken hold of in a course, and what moving, adding to or removing each does to it.

/** @import { Change, Corner, LineName, PlacesName, Sketch } from "./sketch.js" */
import { heightAt, measureOf } from "./sketch.js";

/** The start's handle is this far above the feet, clear of a jump's. */
const CHEST = 36;

/**
 * @typedef {object} Handle
 * @property {string} key It stays the same while the handle moves.
 * @property {keyof Sketch} setting
 * @property {"corner" | "stretch" | "jump" | "shot" | "start" | "finish" | "water"} shape
 * @property {string} name
 * @property {number[]} at Where it is drawn.
 * @property {(number | undefined)[]} place Its x and its z. One that it lacks can't be changed.
 * @property {number[]} [limits] The least and the greatest x that it can have.
 * @property {(place: number[]) => Change} movedTo
 * @property {string} [measure] The lengths and angles of the stretches that it shapes.
 * @property {{ value: string, set: (paving: string) => Change }} [paving]
 * @property {() => Change} [withCorner] Adds a corner to it or after it.
 * @property {() => Change} [removed]
 * @property {number} [jump] Its number among the jumps, from 1.
 */

/**
 * @param {Sketch} sketch
 * @returns {Handle[]}
 */
export function handlesOf(sketch) {
  return [
    ...lineHandles(sketch.ground, "ground"),
    ...placeHandles(sketch, "jump_at"),
    ...placeHandles(sketch, "fire_at"),
    ...markerHandles(sketch),
    ...lineHandles(sketch.ceiling, "ceiling"),
  ];
}

/** @type {(from: Corner, to: Corner) => number[]} */
const middleOf = (from, to) => [(from.x + to.x) / 2, (from.z + to.z) / 2];

/**
 * @param {Corner[]} line
 * @param {LineName} setting
 */
function lineHandles(line, setting) {
  const edits = new LineEdits(line, setting);
  return line.flatMap((_, index) => [...(index > 0 ? [edits.stretch(index)] : []), edits.corner(index)]);
}

class LineEdits {
  #line;
  #setting;

  /**
   * @param {Corner[]} line
   * @param {LineName} setting
   */
  constructor(line, setting) {
    this.#line = line;
    this.#setting = setting;
  }

  /**
   * @param {number} index
   * @returns {Handle}
   */
  corner(index) {
    const line = this.#line;
    const { x, z } = line[index];
    // No stretch leads to the first.
    const rest = line.toSpliced(index, 1).map((corner, place) => (place === 0 ? { ...corner, paving: "" } : corner));
    const keepsWidth = rest[0].x < rest[rest.length - 1].x;
    const withoutIt = () => ({
      values: { [this.#setting]: keepsWidth ? rest : [] },
      key: this.#key("corner", Math.max(0, index - 1)),
    });
    return {
      ...this.#named("corner", index, `point ${index + 1}`),
      at: [x, z],
      place: [x, z],
      limits: this.#limits(index, index),
      movedTo: ([toX, toZ]) => this.#moved(index, index, toX - x, toZ - z),
      measure: [index, index + 1].flatMap((stretch) => this.#measure(stretch) ?? []).join(", then "),
      withCorner: () => (index + 1 < line.length ? this.#split(index + 1) : this.#extended()),
      // A course can do without a ceiling, but not without ground.
      removed: keepsWidth || this.#setting === "ceiling" ? withoutIt : undefined,
    };
  }

  /**
   * The stretch that leads to a corner. A wall moves sideways, and any other up and down.
   * @param {number} index
   * @returns {Handle}
   */
  stretch(index) {
    const [from, to] = this.#line.slice(index - 1);
    const isWall = from.x === to.x;
    const noun = isWall ? "wall" : to.paving === "none" ? "gap" : from.z === to.z ? "level" : "ramp";
    /** @param {string} paving */
    const set = (paving) => ({ values: { [this.#setting]: this.#line.with(index, { ...to, paving }) } });
    return {
      ...this.#named("stretch", index, `${noun} ${index}–${index + 1}`),
      at: middleOf(from, to),
      place: isWall ? [to.x, undefined] : [undefined, to.z],
      limits: this.#limits(index - 1, index),
      movedTo: ([x, z]) => this.#moved(index - 1, index, isWall ? x - to.x : 0, isWall ? 0 : z - to.z),
      measure: this.#measure(index),
      paving: isWall ? undefined : { value: to.paving, set },
      withCorner: () => this.#split(index),
    };
  }

  /**
   * @param {"corner" | "stretch"} shape
   * @param {number} index
   * @param {string} noun
   */
  #named(shape, index, noun) {
    const name = this.#setting === "ceiling" ? `Ceiling ${noun}` : noun[0].toUpperCase() + noun.slice(1);
    return { key: this.#key(shape, index), setting: this.#setting, shape, name };
  }

  /** @type {(shape: string, index: number) => string} */
  #key = (shape, index) => `${this.#setting} ${shape} ${index}`;

  /** @param {number} index */
  #measure(index) {
    const [from, to] = [this.#line[index - 1], this.#line[index]];
    return from && to && measureOf(from, to);
  }

  /**
   * The x of the neighbours of some corners. Those stop there, so that the line never runs backward.
   * @param {number} first
   * @param {number} last
   */
  #limits(first, last) {
    return [this.#line[first - 1]?.x ?? -Infinity, this.#line[last + 1]?.x ?? Infinity];
  }

  /**
   * Moves the corners from one index to another. Only a single one, or a wall, moves along x.
   * @param {number} first
   * @param {number} last
   * @param {number} byX
   * @param {number} byZ
   * @returns {Change}
   */
  #moved(first, last, byX, byZ) {
    const line = this.#line;
    const [least, most] = this.#limits(first, last).map((limit) => limit - line[first].x);
    const along = byX && Math.max(least, Math.min(byX, most));
    const moved = line.map((corner, index) =>
      first <= index && index <= last ? { ...corner, x: corner.x + along, z: corner.z + byZ } : corner,
    );
    const hasWidth = moved[0].x < moved[moved.length - 1].x;
    return { values: { [this.#setting]: hasWidth ? moved : line } };
  }

  /** @param {number} index */
  #split(index) {
    const [from, to] = this.#line.slice(index - 1);
    const [x, z] = middleOf(from, to);
    return this.#inserted(index, { ...to, x, z });
  }

  #extended() {
    const last = this.#line[this.#line.length - 1];
    return this.#inserted(this.#line.length, { x: last.x + 128, z: last.z, paving: "" });
  }

  /**
   * @param {number} index
   * @param {Corner} corner
   * @returns {Change}
   */
  #inserted(index, corner) {
    return { values: { [this.#setting]: this.#line.toSpliced(index, 0, corner) }, key: this.#key("corner", index) };
  }
}

/**
 * Some places with one more, and the key of that one. A link keeps them in order.
 * @param {number[]} places
 * @param {PlacesName} setting
 * @param {number} x
 * @returns {Change}
 */
export function withPlace(places, setting, x) {
  const index = places.filter((place) => place <= x).length;
  return { values: { [setting]: places.toSpliced(index, 0, x) }, key: `${setting} ${index}` };
}

/**
 * @param {Sketch} sketch
 * @param {PlacesName} setting
 * @returns {Handle[]}
 */
function placeHandles(sketch, setting) {
  const isJump = setting === "jump_at";
  return sketch[setting].map((x, index, places) => {
    const others = places.toSpliced(index, 1);
    return {
      key: `${setting} ${index}`,
      setting,
      shape: isJump ? "jump" : "shot",
      name: `${isJump ? "Jump" : "Shot"} ${index + 1}`,
      at: [x, heightAt(sketch.ground, x)],
      place: [x, undefined],
      movedTo: ([to]) => withPlace(others, setting, to),
      removed: () => ({ values: { [setting]: others } }),
      jump: isJump ? index + 1 : undefined,
    };
  });
}

/**
 * The start, the finish and any water.
 * @param {Sketch} sketch
 * @returns {Handle[]}
 */
function markerHandles({ ground, start_z, finish, water }) {
  const [floor, end] = [heightAt(ground, 0), ground[ground.length - 1].x];
  /** @type {(setting: keyof Sketch, value?: number) => Pick<Handle, "key" | "setting" | "removed">} */
  const marker = (setting, value) => ({
    key: setting,
    setting,
    removed: value === undefined ? undefined : () => ({ values: { [setting]: undefined } }),
  });
  /** @type {Handle[]} */
  const handles = [
    {
      ...marker("start_z", start_z),
      shape: "start",
      name: "Start",
      at: [0, (start_z ?? floor) + CHEST],
      place: [undefined, start_z ?? floor],
      movedTo: ([, z]) => ({ values: { start_z: z > floor ? z : undefined } }),
    },
    {
      ...marker("finish", finish),
      shape: "finish",
      name: "Finish",
      at: [finish ?? end, heightAt(ground, finish ?? end)],
      place: [finish ?? end, undefined],
      movedTo: ([x]) => ({ values: { finish: x === end ? undefined : x } }),
    },
  ];
  if (water !== undefined) {
    handles.push({
      ...marker("water", water),
      shape: "water",
      name: "Water",
      at: [ground[0].x / 4 + (3 * end) / 4, water],
      place: [undefined, water],
      movedTo: ([, z]) => ({ values: { water: z } }),
    });
  }
  return handles;
}
