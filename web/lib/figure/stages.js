// One step of a run as a table: each stage, with the velocity before and after it.

/** @import { StepReport } from "../../wasm/explorer.js" */
import { make, tableOf } from "../page/dom.js";

const COLUMNS = [
  { heading: "Stage", isText: true },
  { heading: "vx", isText: false },
  { heading: "vy", isText: false },
  { heading: "vz (up)", isText: false },
];

/** @param {number} value */
const short = (value) => `${Number(value.toFixed(2)) + 0}`;

/** @param {StepReport} report */
export function stagesOf(report) {
  const isSplit = report.stages.some(({ piece }) => piece > 1);
  const rows = report.stages.map(({ name, piece, before, after }) => [
    isSplit ? `${piece}. ${name}` : name,
    ...[0, 1, 2].map((axis) => {
      const from = short(before[axis]);
      const to = short(after[axis]);
      return from === to ? make("span", { class: "same" }, to) : make("span", {}, `${from} → `, make("b", {}, to));
    }),
  ]);
  rows.push([
    "Rounding so far",
    ...report.roundingError.map((error) => make("b", {}, `${error >= 0.005 ? "+" : ""}${short(error)}`)),
  ]);
  const footing = report.onGround ? "on the ground" : "in the air";
  const place = `At ${report.seconds.toFixed(3)} s: ${report.origin.map(short).join(", ")}, ${footing}.`;
  return [
    tableOf("Stages of this step", COLUMNS, rows),
    make("p", { class: "hint" }, `Command: ${report.input}. ${place}`),
  ];
}
