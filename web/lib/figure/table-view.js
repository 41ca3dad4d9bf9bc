// A figure's table, one step from its chart. It is built only when open.

/** @import { Plot } from "./plot.js" */
import { make, tableOf } from "../page/dom.js";
import { PagedTable } from "./paged-table.js";

export class TableView {
  element = make("details", { class: "table" }, make("summary", {}, "Table"));
  #pages;

  /** @param {Plot} plot It holds the figure. */
  constructor(plot) {
    this.#pages = new PagedTable(plot, ({ columns, rows }) =>
      rows.length === 0 ? make("p", {}, "This figure has no rows.") : tableOf("The figure's table", columns, rows),
    );
    this.element.append(this.#pages.element);
    this.element.addEventListener("toggle", () => this.refresh());
  }

  refresh() {
    if (this.element.open) this.#pages.show();
    else this.#pages.clear();
  }
}
