// A picker of the settings that people play on, such as the choices in OpenArena's menu.

/** @import { Edit } from "../types/internal.js" */
/** @import { StartingPoint } from "../wasm/explorer.js" */
import { make, setOptions } from "../lib/page/dom.js";

export class StartingPoints {
  #select = make("select", { id: "starting-point" });
  element = make(
    "div",
    { class: "field" },
    make("div", { class: "field-head" }, make("label", { for: "starting-point" }, "Start from"), this.#select),
  );
  /** @type {StartingPoint[]} */
  #points = [];
  /** @type {number | undefined} */
  #series;

  /** @param {Edit} edit */
  constructor(edit) {
    this.#select.addEventListener("change", () => {
      const point = this.#points.find(({ label }) => label === this.#select.value);
      if (point) edit(Object.fromEntries(point.changes), { series: this.#series, nearest: true, afresh: true });
    });
  }

  /**
   * @param {StartingPoint[]} points
   * @param {number} [series] The series to edit. Without it, all of them.
   */
  update(points, series) {
    this.#points = points;
    this.#series = series;
    /** @type {[string, string, string][]} */
    const options = points.map(({ label, heading }) => [label, label, heading]);
    setOptions(this.#select, [["", "Choose…"], ...options]);
    const current = points.find(({ isCurrent }) =>
      series === undefined ? !isCurrent.includes(false) : isCurrent[series],
    );
    this.#select.value = current?.label ?? "";
  }
}
