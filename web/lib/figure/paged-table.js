// A figure's table, a page at a time.

/** @import { TablePage } from "../../wasm/explorer.js" */
/** @import { Plot } from "./plot.js" */
import { button, make } from "../page/dom.js";

const PAGE_ROWS = 50;

export class PagedTable {
  #body = make("div");
  #position = make("span", { role: "status" });
  #earlier = button("Earlier rows", () => this.show(this.#first - PAGE_ROWS));
  #later = button("Later rows", () => this.show(this.#first + PAGE_ROWS));
  #pager = make("div", { class: "row", hidden: "" }, this.#earlier, this.#later, this.#position);
  element = make("div", {}, this.#body, this.#pager);
  #first = 0;
  #plot;
  #render;

  /**
   * @param {Plot} plot It holds the figure.
   * @param {(page: TablePage) => Node | string} render
   */
  constructor(plot, render) {
    this.#plot = plot;
    this.#render = render;
  }

  /** @param {number} first The place of the page's first row. */
  show(first = 0) {
    const page = this.#plot.use((figure) => figure.tablePage(first, PAGE_ROWS));
    if (!page) return this.clear();
    const { totalRows: total, rows } = page;
    this.#first = first;
    this.#body.replaceChildren(this.#render(page));
    this.#pager.hidden = total <= PAGE_ROWS;
    this.#earlier.disabled = first === 0;
    this.#later.disabled = first + PAGE_ROWS >= total;
    this.#position.textContent = `${first + 1} to ${first + rows.length} of ${total}`;
  }

  /** @param {number} row The place of a row that the page must have. */
  showPageOf(row) {
    this.show(row - (row % PAGE_ROWS));
  }

  clear() {
    this.#body.replaceChildren();
    this.#pager.hidden = true;
  }
}
