// What lies over a course's picture: its grid, its handles, and the measures of the part that is chosen.

/** @import { Editable } from "../../wasm/explorer.js" */
/** @import { Handle } from "./handles.js" */
import { arrange, make } from "../page/dom.js";
import { tidy } from "./sketch.js";

/** The grid's squares are a power of two units wide, and at least this many pixels. */
const MIN_SQUARE_PX = 7;
/** A stretch that is shorter than this has no room for a handle between its corners'. */
const MIN_STRETCH_PX = 20;
/**
 * How far below its place each shape is drawn, so that those at one place can be told apart.
 * @type {Record<string, number | undefined>}
 */
const DROPS_PX = { jump: -7, shot: -26, finish: 24 };
const KEYS_HELP = "Arrow keys move it by 1, or by 8 with Shift. Plus adds a point, and Delete removes.";

export class Board {
  #grid = make("div", { class: "course-grid" });
  #measure = make("span", { class: "course-measure", "aria-hidden": "true" });
  handles = make("div", { role: "group", "aria-label": "The course's handles" });
  element = make("div", { class: "course-board" }, this.#grid, this.#measure, this.handles);
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {{ handle: Handle, spot: number[] }[]} */
  #shown = [];
  /** How far the course goes for each pixel to the right, and for each pixel down. */
  unitsAPixel = [1, -1];

  /** The size of the grid's squares along x and z. */
  get squares() {
    return this.unitsAPixel.map((units) => 2 ** Math.max(0, Math.ceil(Math.log2(Math.abs(units) * MIN_SQUARE_PX))));
  }

  /** How much a small frame has scaled the whole chart down. */
  get scale() {
    return this.element.getBoundingClientRect().width / this.element.offsetWidth;
  }

  /**
   * @param {Editable} editable
   * @param {Handle[]} handles
   * @param {Handle | undefined} chosen
   */
  show({ area, x, y }, handles, chosen) {
    const size = [area.right - area.left, area.bottom - area.top];
    this.unitsAPixel = [(x[1] - x[0]) / size[0], (y[0] - y[1]) / size[1]];
    /** @param {number[]} at */
    const spotOf = (at) => [at[0] - x[0], at[1] - y[1]].map((units, axis) => units / this.unitsAPixel[axis]);
    Object.assign(this.element.style, pixels({ left: area.left, top: area.top, width: size[0], height: size[1] }));
    const square = this.squares.map((units, axis) => `${Math.abs(units / this.unitsAPixel[axis])}px`);
    const origin = spotOf([0, 0]).map((offset) => `${offset}px`);
    Object.assign(this.#grid.style, { backgroundSize: square.join(" "), backgroundPosition: origin.join(" ") });

    const spots = handles.map((handle) => spotOf(handle.at));
    /** @param {number} index */
    const hasRoom = (index) =>
      handles[index].shape !== "stretch" || 2 * distance(spots[index], spots[index + 1]) >= MIN_STRETCH_PX;
    this.#shown = handles.flatMap((handle, index) => {
      const isInside = spots[index].every((offset, axis) => -1 <= offset && offset <= size[axis] + 1);
      const [left, top] = spots[index].map((offset, axis) => Math.max(0, Math.min(offset, size[axis])));
      const isShown = handle === chosen || (isInside && hasRoom(index));
      return isShown ? { handle, spot: [left, top + (DROPS_PX[handle.shape] ?? 0)] } : [];
    });
    arrange(
      this.handles,
      this.#shown.map(({ handle, spot }) => this.#button(handle, spot, handle === chosen)),
    );
    this.#measure.textContent = chosen?.measure ?? "";
  }

  /**
   * Handles overlap on a small screen, so a press is on the one whose middle is nearest.
   * @param {MouseEvent} press
   */
  nearest({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    const pressed = [clientX - left, clientY - top].map((offset) => offset / this.scale);
    const away = this.#shown.map(({ spot }) => distance(spot, pressed));
    return this.#shown[away.indexOf(Math.min(...away))]?.handle;
  }

  /** @param {string | undefined} key */
  focus(key) {
    this.#buttons.get(key ?? "")?.focus({ preventScroll: true });
  }

  /**
   * @param {Handle} handle
   * @param {number[]} spot
   * @param {boolean} isChosen
   */
  #button({ key, shape, name, place, measure }, [left, top], isChosen) {
    const element =
      this.#buttons.get(key) ?? make("button", { type: "button", value: key, "aria-description": KEYS_HELP });
    this.#buttons.set(key, element);
    const numbers = place.flatMap((value, axis) => (value === undefined ? [] : `${"xz"[axis]} ${tidy(value)}`));
    element.className = `course-handle ${shape}${isChosen ? " chosen" : ""}`;
    element.ariaLabel = element.title = [name, ...numbers, measure].filter(Boolean).join(", ");
    Object.assign(element.style, pixels({ left, top }));
    return element;
  }
}

/** @type {(one: number[], other: number[]) => number} */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @param {Record<string, number>} lengths */
const pixels = (lengths) => Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
