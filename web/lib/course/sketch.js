// A course as the editor holds it, read from a link's controls and spelt back into its settings.

/** @import { Controls } from "../../wasm/explorer.js" */
import { controlOf } from "../controls/links.js";

/**
 * @typedef {object} Corner
 * @property {number} x
 * @property {number} z
 * @property {string} paving What the stretch that leads to it is: "", "slick" or "none".
 */
/**
 * @typedef {object} Sketch
 * @property {Corner[]} ground
 * @property {Corner[]} ceiling It has no corners if there is none.
 * @property {number[]} jump_at
 * @property {number[]} fire_at
 * @property {number | undefined} water
 * @property {number | undefined} start_z
 * @property {number | undefined} finish
 */
/** @typedef {"ground" | "ceiling"} LineName */
/** @typedef {"jump_at" | "fire_at"} PlacesName */
/**
 * @typedef {object} Change
 * @property {Partial<Sketch>} values
 * @property {string} [key] That of the handle to choose after it.
 * @property {boolean} [showsAll] It ends any zoom, which would hide what it does.
 */

/**
 * A link's values are in their written form here, so nothing need be forgiven.
 * @param {Controls} controls
 * @param {number} series
 * @returns {Sketch}
 */
export function sketchOf(controls, series) {
  /** @param {string} name */
  const items = (name) => (controlOf(controls, name)?.values[series] ?? "").split("_").filter(Boolean);
  /** @param {string} name */
  const numbers = (name) => items(name).map(Number);
  /** @param {string} name */
  const line = (name) =>
    items(name).map((item) => {
      const [x, z, paving = ""] = item.split(":");
      return { x: Number(x), z: Number(z), paving };
    });
  return {
    ground: line("ground"),
    ceiling: line("ceiling"),
    jump_at: numbers("jump_at"),
    fire_at: numbers("fire_at"),
    water: numbers("water")[0],
    start_z: numbers("start_z")[0],
    finish: numbers("finish")[0],
  };
}

/** Without the crumbs that adding fractions leaves. @param {number} value */
export const tidy = (value) => Number(value.toFixed(6));

/**
 * Each value as its setting takes it.
 * @param {Partial<Sketch>} values
 * @returns {Record<string, string>}
 */
export function spelled(values) {
  /** @param {Corner | number} item */
  const spelledItem = (item) =>
    typeof item === "number" ? tidy(item) : `${tidy(item.x)}:${tidy(item.z)}${item.paving && `:${item.paving}`}`;
  /** @param {Sketch[keyof Sketch]} value */
  const spelledValue = (value) => [value ?? []].flat().map(spelledItem).join("_") || "default";
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, spelledValue(value)]));
}

/**
 * The height of a line at an x: of the higher side at a wall, and of the nearer end beyond them.
 * @param {Corner[]} line
 * @param {number} x
 */
export function heightAt(line, x) {
  const heights = line.slice(1).flatMap((to, index) => {
    const from = line[index];
    return from.x <= x && x <= to.x && from.x < to.x ? from.z + ((to.z - from.z) * (x - from.x)) / (to.x - from.x) : [];
  });
  return heights.length ? Math.max(...heights) : line[x <= line[0].x ? 0 : line.length - 1].z;
}

/**
 * "256 long" or "71.6 long at 26.6°".
 * @param {Corner} from
 * @param {Corner} to
 */
export function measureOf(from, to) {
  const [run, rise] = [to.x - from.x, to.z - from.z];
  const [length, angle] = [Math.hypot(run, rise), (Math.atan2(rise, run) * 180) / Math.PI].map((value) =>
    Number(Math.abs(value).toFixed(1)),
  );
  if (run === 0) return `${length} high`;
  return rise === 0 ? `${length} long` : `${length} long at ${angle}°`;
}
