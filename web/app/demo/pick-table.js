// A figure's table whose rows can be chosen. Its first column numbers them.

/** @import { Plot } from "../../lib/figure/plot.js" */
/** @import { TablePage } from "../../wasm/explorer.js" */
import { PagedTable } from "../../lib/figure/paged-table.js";
import { make, tableOf } from "../../lib/page/dom.js";

export class PickTable {
  /** The chosen row's number. */
  #chosen = "";
  #pages;
  #noun;
  #onPick;

  /**
   * @param {Plot} plot It holds the figure.
   * @param {string} noun What a row is.
   * @param {(row: Record<string, number>) => void} onPick It is given the row's numbers, by their columns' names.
   */
  constructor(plot, noun, onPick) {
    this.#pages = new PagedTable(plot, (page) => this.#render(page));
    this.#noun = noun;
    this.#onPick = onPick;
    this.element = this.#pages.element;
    this.element.className = "pick-table";
  }

  /** @param {number} [chosen] The number of a row to mark, whose page is shown. */
  refresh(chosen) {
    this.#chosen = `${chosen ?? ""}`;
    this.#pages.showPageOf((chosen ?? 1) - 1);
  }

  /** @param {TablePage} page */
  #render({ columns, rows }) {
    if (rows.length === 0) return "";
    const withButtons = rows.map(([number, ...rest]) => [
      make("button", { type: "button", class: "button", "aria-label": `Show ${this.#noun} ${number}` }, number),
      ...rest,
    ]);
    const table = tableOf(`Each ${this.#noun}`, columns, withButtons);
    const elements = [...table.querySelectorAll("tbody tr")];
    const markChosen = () => {
      for (const [place, [number]] of rows.entries())
        elements[place].ariaCurrent = number === this.#chosen ? "true" : null;
    };
    for (const [place, cells] of rows.entries()) {
      elements[place].addEventListener("click", () => {
        this.#chosen = cells[0];
        markChosen();
        this.#onPick(Object.fromEntries(columns.map(({ name }, column) => [name, Number(cells[column])])));
      });
    }
    markChosen();
    return table;
  }
}
