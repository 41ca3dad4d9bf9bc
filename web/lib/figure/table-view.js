// A figure's table, one step from its chart. It is built only when open, a page at a time.

/** @import { Plot } from "./plot.js" */
import { button, make, tableOf } from "../page/dom.js";

const PAGE_ROWS = 50;

export class TableView {
  #body = make("div");
  #position = make("span", { role: "status" });
  #earlier = button("Earlier rows", () => this.#render(this.#first - PAGE_ROWS));
  #later = button("Later rows", () => this.#render(this.#first + PAGE_ROWS));
  #pager = make("div", { class: "row", hidden: "" }, this.#earlier, this.#later, this.#position);
  element = make("details", { class: "table" }, make("summary", {}, "Table"), this.#body, this.#pager);
  #first = 0;
  #plot;

  /** @param {Plot} plot It holds the figure. */
  constructor(plot) {
    this.#plot = plot;
    this.element.addEventListener("toggle", () => this.refresh());
  }

  refresh() {
    this.#render(0);
  }

  /** @param {number} first */
  #render(first) {
    const page = this.element.open && this.#plot.use((figure) => figure.tablePage(first, PAGE_ROWS));
    if (!page) return this.#body.replaceChildren();
    const { totalRows: total, columns, rows } = page;
    this.#first = first;
    this.#body.replaceChildren(
      total === 0 ? make("p", {}, "This figure has no rows.") : tableOf("The figure's table", columns, rows),
    );
    this.#pager.hidden = total <= PAGE_ROWS;
    this.#earlier.disabled = first === 0;
    this.#later.disabled = first + PAGE_ROWS >= total;
    this.#position.textContent = `${first + 1} to ${first + rows.length} of ${total}`;
  }
}
