// The series, as a row of chips. The chosen one is what controls edit.

/** @import { Controls } from "../wasm/explorer.js" */
import { arrange, drawing, iconButton, make } from "../lib/page/dom.js";
import { seriesColour, withSeriesAdded, withSeriesRemoved } from "../wasm/explorer.js";

export class SeriesList {
  #list = make("div", { role: "radiogroup", "aria-label": "Series to edit" });
  #add = iconButton("Add a series", "M8 3v10M3 8h10", () => this.#addOne());
  element = make("div", { class: "series" }, this.#list, this.#add);
  #chosen = 0;
  /** @type {{ element: HTMLElement, radio: HTMLInputElement, text: HTMLElement, remove: HTMLElement }[]} */
  #rows = [];
  #count = 0;
  #choose;

  /** @param {(chosen: number, change?: (link: string) => string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /**
   * @param {Controls} controls
   * @param {number} chosen
   * @param {boolean} dark
   */
  update({ series, canAddSeries }, chosen, dark) {
    this.#count = series.length;
    this.#chosen = chosen;
    const rows = series.map(({ label }, index) => {
      this.#rows[index] ??= this.#newRow(index);
      const { element, radio, text, remove } = this.#rows[index];
      const swatch = drawing(10, { d: "M5 8h0", stroke: seriesColour(index, dark), "stroke-width": "10" });
      text.replaceChildren(swatch, label);
      radio.checked = index === chosen;
      remove.hidden = series.length === 1 || index !== chosen;
      remove.title = remove.ariaLabel = `Remove ${label}`;
      return element;
    });
    arrange(this.#list, rows);
    this.#add.hidden = !canAddSeries;
  }

  /** @param {number} index */
  #newRow(index) {
    const radio = make("input", { type: "radio", name: "series" });
    radio.addEventListener("change", () => this.#choose(index));
    const text = make("span", { class: "series-text" });
    const remove = iconButton("", "M4 4l8 8M12 4l-8 8", ({ detail: clicks }) => {
      // The second of a double click may land on the next chip's button.
      if (clicks > 1) return;
      const chosen = index < this.#chosen ? this.#chosen - 1 : Math.min(this.#chosen, this.#count - 2);
      this.#choose(chosen, (link) => withSeriesRemoved(link, index));
      this.#rows[this.#chosen].radio.focus();
    });
    return {
      element: make("div", { class: "series-row" }, make("label", {}, radio, text), remove),
      radio,
      text,
      remove,
    };
  }

  #addOne() {
    const copied = this.#chosen;
    this.#choose(this.#count, (link) => withSeriesAdded(link, copied));
    if (this.#add.hidden) this.#rows[this.#chosen].radio.focus();
  }
}
