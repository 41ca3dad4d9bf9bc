// A figure's table, one step from its chart. It is built only when open.

/** @import { ShownFootnote, TablePage } from "../../wasm/explorer.js" */
/** @import { Plot } from "./plot.js" */
import { make, tableOf } from "../page/dom.js";
import { SITE } from "../page/site.js";
import { PagedTable } from "./paged-table.js";
import { remarksSwitch } from "./remarks.js";

/** @param {TablePage} page */
function cellsOf({ rows, footnotes, links }) {
  return rows.map((row, index) =>
    row.map((text, column) => cellOf(text, footnotes[index][column], links[index][column])),
  );
}

/**
 * A value, over how it is known.
 * @param {string} value
 * @param {ShownFootnote | null} footnote
 * @param {string | null} query The figure that it links to. The explorer opens that in place, and an embed in a new tab.
 */
function cellOf(value, footnote, query) {
  if (query) return make("a", { href: new URL(`?${query}`, SITE).href, target: "_blank", "data-link": "" }, value);
  if (!footnote) return value;
  const { brief, text, remark, code } = footnote;
  const link = code && { href: code[1], target: "_blank" };
  const source = make(link ? "a" : "span", { class: "footnote", title: text, ...link }, brief);
  return make("span", {}, value, " ", source, make("span", { class: "remark" }, remark));
}

export class TableView {
  element = make("details", { class: "table" }, make("summary", {}, "Table"));
  /** The rows that the sentence advises, for a page to show beside it. */
  advice = make("div", { class: "advice" });
  /** Called when the rows are there, for a page that decides how much room they get. */
  onFilled = () => {};
  #plot;
  #pages;

  /** @param {Plot} plot It holds the figure. */
  constructor(plot) {
    this.#plot = plot;
    this.#pages = new PagedTable(plot, (page) => {
      if (page.rows.length === 0) return make("p", {}, "This figure has no rows.");
      return tableOf("The figure's table", page.columns, cellsOf(page), page.marked);
    });
    this.element.append(remarksSwitch(this.element), this.#pages.element);
    this.element.addEventListener("toggle", () => this.refresh());
  }

  /** Fills an open table, at the row that the sentence advises. */
  refresh() {
    if (!this.element.open) return this.#pages.clear();
    this.#pages.showPageOf(this.#plot.use((figure) => figure.firstMarkedRow()) ?? 0);
    this.onFilled();
    const marked = /** @type {HTMLElement | null} */ (this.element.querySelector(".marked"));
    // Not `scrollIntoView`, which would move the whole page too.
    const scroller = marked?.closest(".scroller");
    if (marked && scroller) scroller.scrollTop = marked.offsetTop + 2 * marked.offsetHeight - scroller.clientHeight;
  }

  /** @param {boolean} [isPreview] Its advice is yet to come, so the room is kept and the chart holds still. */
  refreshAdvice(isPreview = false) {
    const page = this.#plot.use((figure) => figure.markedRows());
    const { columns = [], marked } = page ?? {};
    const rows = page ? cellsOf(page) : [];
    const isAwaited = isPreview && rows.length === 0;
    this.advice.classList.toggle("awaited", isAwaited);
    // An author may have kept none of the columns that hold the advice.
    const hasAdvice = columns.some(({ isAdvice, isText }) => isAdvice && !isText);
    /** @type {<T>(cells: T[]) => T[]} */
    const kept = (cells) => cells.filter((_, column) => !hasAdvice || columns[column].isAdvice);
    if (rows.length > 0)
      this.advice.replaceChildren(tableOf("The table's advised rows", kept(columns), rows.map(kept), marked));
    else if (!isAwaited) this.advice.replaceChildren();
  }
}
