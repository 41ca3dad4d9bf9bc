// A claim, measured twice and judged.

/** @import { Hangtime } from "../types/api.js" */
/** @import { Claim } from "./claims.js" */
import { Bench } from "./measures.js";

/** @param {number | boolean} quoted */
const decimalsOf = (quoted) => `${quoted}`.split(".")[1]?.length ?? 0;

/**
 * @param {Hangtime} hangtime
 * @param {Claim} claim
 */
export function judge(hangtime, { quoted, within, link, measure, needsRounding }) {
  const unrounded = needsRounding ? undefined : measure(new Bench(hangtime, false), link);
  const real = measure(new Bench(hangtime, true), link);

  /** @param {(number | boolean)[] | undefined} values */
  const agrees = (values) =>
    values?.length === quoted.length &&
    quoted.every((figure, index) => {
      const allowed = within === undefined ? 0.5 * 10 ** -decimalsOf(figure) : (Number(figure) * within) / 100;
      return Math.abs(Number(values[index]) - Number(figure)) <= allowed;
    });
  /** @type {"Holds" | "Only without rounding" | "Does not hold"} */
  const verdict = agrees(real) ? "Holds" : agrees(unrounded) ? "Only without rounding" : "Does not hold";
  return { unrounded, real, verdict };
}

/**
 * Values as text, a digit or two finer than the quoted ones.
 * @param {(number | boolean)[] | undefined} values
 * @param {Claim} claim
 */
export function written(values, { quoted, unit = "" }) {
  /** @type {(value: number | boolean, index: number) => string} */
  const each = (value, index) => {
    if (typeof value === "boolean") return value ? "yes" : "no";
    return `${Number(value.toFixed(Math.min(4, Math.max(2, decimalsOf(quoted[index]) + 1)))) + 0}`;
  };
  return values ? `${values.map(each).join(", ")}${/^\w/.test(unit) ? " " : ""}${unit}` : "–";
}
