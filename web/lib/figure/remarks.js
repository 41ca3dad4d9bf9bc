// The box that shows a table's footnotes in its cells, since a tooltip is out of reach of a finger and a keyboard.

import { make } from "../page/dom.js";

/** @param {HTMLElement} holder It has the table in it. */
export function remarksSwitch(holder) {
  const box = make("input", { type: "checkbox" });
  box.addEventListener("change", () => keepingColumn(holder, () => holder.classList.toggle("remarked", box.checked)));
  return make("label", { class: "remarks-switch" }, box, " Show the notes on each value");
}

/**
 * Changes the columns' widths, and leaves the reader at the column that they had scrolled to.
 * @param {HTMLElement} holder
 * @param {() => void} change
 */
function keepingColumn(holder, change) {
  const [names, ...headings] = holder.querySelectorAll("th");
  /** How far a column begins from the rows' names, which stay in sight and cover what scrolls under them.
   * @param {Element} heading */
  const offsetOf = (heading) => heading.getBoundingClientRect().left - names.getBoundingClientRect().right;
  const first = headings.find((heading) => offsetOf(heading) + heading.offsetWidth / 2 > 0);
  change();
  first?.closest(".scroller")?.scrollBy(offsetOf(first), 0);
}
