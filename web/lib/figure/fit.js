// Fitting an embed to the height that it is given. The plots give way by themselves.

/** Classes that save room, the least drastic first. */
const SAVINGS = ["without-stages", "without-details", "small-type", "without-bar", "scrolling-sliders"];
/** Classes that save more room, unless a slight scaling is enough. */
const LAST_SAVINGS = ["scrolling-figure", "table-without-chart", "table-without-sliders"];
/** Under this, small type is too small to read. */
const SLIGHT_SCALE = 0.85;
/** An open table keeps room for this many rows under its headings. */
const MIN_ROWS = 4;

/**
 * Saves as much room as the box's height calls for, which is none unless it is given one.
 * @param {HTMLElement} box
 */
export function fit(box) {
  const excess = () => box.scrollHeight - box.clientHeight;
  // Each is laid out at its full size on the way, which would lose the reader's place in it.
  const scrollers = [...box.querySelectorAll(".figure, .sliders, .scroller")];
  const scrolled = scrollers.map((part) => ({ part, top: part.scrollTop }));
  /** @param {string} saving */
  const saveIfNeeded = (saving) => {
    box.classList.toggle(saving, excess() > 0);
    shortenTable(box, excess);
  };

  box.classList.remove(...SAVINGS, ...LAST_SAVINGS);
  Object.assign(box.style, { height: "", scale: "" });
  shortenTable(box, excess);
  SAVINGS.forEach(saveIfNeeded);
  const isScalingSlight = box.offsetHeight >= SLIGHT_SCALE * (box.offsetHeight + excess());
  if (!isScalingSlight || box.querySelector(".table[open]")) LAST_SAVINGS.forEach(saveIfNeeded);
  if (excess() > 0) {
    const needed = box.offsetHeight + excess();
    Object.assign(box.style, { height: `${needed}px`, scale: `${box.offsetHeight / needed}` });
  }
  for (const { part, top } of scrolled) part.scrollTop = top;

  // What scrolls must do so by keyboard too.
  const figure = box.querySelector(".figure");
  if (box.classList.contains("scrolling-figure")) figure?.setAttribute("tabindex", "0");
  else figure?.removeAttribute("tabindex");
}

/**
 * Takes as much of the excess from an open table as it can spare.
 * @param {HTMLElement} box
 * @param {() => number} excess
 */
function shortenTable(box, excess) {
  box.style.removeProperty("--table-height");
  const table = /** @type {HTMLTableElement | null} */ (box.querySelector(".table[open] table"));
  if (!table?.parentElement || excess() <= 0) return;
  const { offsetHeight, clientHeight } = table.parentElement;
  const lastRow = table.rows[Math.min(MIN_ROWS, table.rows.length - 1)];
  const scrollBar = offsetHeight - clientHeight;
  const least = lastRow.offsetTop + lastRow.offsetHeight + scrollBar;
  box.style.setProperty("--table-height", `${Math.max(least, offsetHeight - excess() - 1)}px`);
}
