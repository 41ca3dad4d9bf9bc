const HEADING_LINES = 4;

/**
 * Makes an element. Text only ever goes in as text, never as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * An element that the page's own HTML has.
 * @param {string} id
 */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Node | string} content
 * @param {(event: MouseEvent) => void} onClick
 * @param {Record<string, string>} [attributes]
 */
export function button(content, onClick, attributes = {}) {
  const element = make("button", { type: "button", class: "button", ...attributes }, content);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * A button with a picture for its name.
 * @param {string} label
 * @param {string} path In a square of 16.
 * @param {(event: MouseEvent) => void} onClick
 */
export function iconButton(label, path, onClick) {
  return button(drawing(16, { d: path }), onClick, { class: "button icon", "aria-label": label, title: label });
}

/**
 * An SVG of one path, 16 high.
 * @param {number} width
 * @param {Record<string, string>} attributes The path's.
 */
export function drawing(width, attributes) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const path = document.createElementNS(namespace, "path");
  const frame = { viewBox: `0 0 ${width} 16`, width: `${width}`, height: "16", "aria-hidden": "true" };
  for (const [name, value] of Object.entries(frame)) svg.setAttribute(name, value);
  for (const [name, value] of Object.entries(attributes)) path.setAttribute(name, value);
  svg.append(path);
  return svg;
}

/**
 * Gives a parent these children without moving those that stay, which would cost them the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** What each select was last given.
 * @type {WeakMap<HTMLSelectElement, string>} */
const givenOptions = new WeakMap();

/**
 * Options that have a heading are listed under it, in the order of their labels.
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string, heading?: string][]} options
 */
export function setOptions(select, options) {
  const given = JSON.stringify(options);
  if (givenOptions.get(select) === given) return;
  givenOptions.set(select, given);
  select.replaceChildren();
  for (const heading of new Set(options.map((option) => option[2]))) {
    const listed = options.filter((option) => option[2] === heading).map(([value, label]) => new Option(label, value));
    if (heading) listed.sort((one, other) => one.text.localeCompare(other.text, "en"));
    select.append(...(heading ? [make("optgroup", { label: heading }, ...listed)] : listed));
  }
}

/**
 * A table in a box that scrolls sideways, by keyboard too.
 * @param {string} label
 * @param {{ heading: string, isText: boolean, name?: string }[]} columns
 * @param {(Node | string)[][]} rows
 * @param {boolean[]} [marked] For each row: whether it is advised.
 */
export function tableOf(label, columns, rows, marked = []) {
  /** @param {number} column */
  const aligned = (column) => ({ class: columns[column].isText ? "text" : "number" });
  const head = columns.map(({ heading, name }, column) => {
    const cell = make("th", { scope: "col", ...(name && { title: name }), ...aligned(column) }, heading);
    // In a crowded table a long heading would stand a word to a line.
    cell.style.minWidth = `${heading.length / HEADING_LINES}ch`;
    return cell;
  });
  const body = rows.map((row) => make("tr", {}, ...row.map((cell, column) => make("td", aligned(column), cell))));
  for (const row of body.filter((_, index) => marked[index])) {
    row.className = "marked";
    row.cells[0].prepend(make("span", { class: "star", role: "img", "aria-label": "Advised", title: "Advised" }));
  }
  // Where a series has several rows, it takes the next column too to name one.
  const isPaired = rows.length > 1 && rows[0][0] === rows[1][0];
  const table = make(
    "table",
    { class: isPaired ? "paired" : "" },
    make("thead", {}, make("tr", {}, ...head)),
    make("tbody", {}, ...body),
  );
  return make("div", { class: "scroller", tabindex: "0", role: "group", "aria-label": label }, table);
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const address = URL.createObjectURL(content);
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Lets the browser paint and handle events. */
export function nextTask(afterMs = 0) {
  return new Promise((resolve) => setTimeout(resolve, afterMs));
}
