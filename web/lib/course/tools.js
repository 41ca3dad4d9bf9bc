// The editor's two rows of controls: what can be added, and the numbers of the part that is chosen.

/** @import { Handle } from "./handles.js" */
/** @import { Change, Sketch } from "./sketch.js" */
import { button, iconButton, make, setOptions } from "../page/dom.js";
import { CLEARED, PIECES } from "./pieces.js";
import { tidy } from "./sketch.js";

export class Tools {
  #part = make("select", { "aria-label": "Part to edit" });
  #numbers = ["x", "z"].map((axis) => {
    const input = make("input", { type: "number", step: "any" });
    return { input, label: make("label", {}, axis, input) };
  });
  #paving = make("select", { "aria-label": "Surface" });
  #split = iconButton("Add a point", "M8 3v10M3 8h10", () => this.#do(this.#chosen?.withCorner?.()));
  #remove = iconButton("Remove", "M3 4h10M6 2h4M5 4l.5 10h5L11 4", () => this.#do(this.#chosen?.removed?.()));
  #hint = make(
    "span",
    { class: "hint" },
    "Drag a handle, or choose a part.",
    make("span", { class: "undo" }, " Back undoes."),
  );
  #adders = PIECES.map((piece) => ({
    piece,
    element: button(`+ ${piece.label}`, () => this.#sketch && this.#do(piece.add(this.#sketch)), {
      "aria-label": `Add: ${piece.label}`,
    }),
  }));
  #clear = button("Clear", () => this.#do(CLEARED), { title: "Start again from a plain floor" });
  element = make("div", { class: "course-tools", role: "group", "aria-label": "Draw the course" });
  /** @type {Sketch | undefined} */
  #sketch;
  /** @type {Handle | undefined} */
  #chosen;
  #change;

  /**
   * @param {(change: Change) => void} change
   * @param {(key: string) => void} choose
   */
  constructor(change, choose) {
    this.#change = change;
    setOptions(this.#paving, [
      ["", "Plain"],
      ["slick", "Slick"],
      ["none", "Gap"],
    ]);
    const labels = this.#numbers.map(({ label }) => label);
    this.element.append(
      make("div", { class: "row" }, ...this.#adders.map(({ element }) => element), this.#clear),
      make("div", { class: "row" }, this.#part, ...labels, this.#paving, this.#split, this.#remove, this.#hint),
    );
    this.#part.addEventListener("change", () => choose(this.#part.value));
    this.#paving.addEventListener("change", () => this.#do(this.#chosen?.paving?.set(this.#paving.value)));
    for (const { input } of this.#numbers) input.addEventListener("change", () => this.#enter());
  }

  /**
   * @param {Sketch} sketch
   * @param {Handle[]} handles
   * @param {Handle | undefined} chosen
   * @param {(setting: string) => boolean} isAllowed
   */
  update(sketch, handles, chosen, isAllowed) {
    this.#sketch = sketch;
    this.#chosen = chosen;
    for (const { piece, element } of this.#adders) element.hidden = !isAllowed(piece.setting);
    this.#clear.hidden = !Object.keys(CLEARED.values).every(isAllowed);
    setOptions(this.#part, [
      ["", "Part…"],
      ...handles.map(({ key, name }) => /** @type {[string, string]} */ ([key, name])),
    ]);
    this.#part.value = chosen?.key ?? "";
    const [min, max] = (chosen?.limits ?? [NaN, NaN]).map((limit) => (Number.isFinite(limit) ? `${limit}` : ""));
    Object.assign(this.#numbers[0].input, { min, max });
    this.#showPlace();
    this.#paving.hidden = !chosen?.paving;
    this.#paving.value = chosen?.paving?.value ?? "";
    this.#split.hidden = !chosen?.withCorner;
    this.#remove.hidden = !chosen?.removed;
    this.#hint.hidden = Boolean(chosen);
  }

  #showPlace() {
    this.#numbers.forEach(({ input, label }, axis) => {
      const value = this.#chosen?.place[axis];
      label.hidden = value === undefined;
      input.value = value === undefined ? "" : `${tidy(value)}`;
    });
  }

  #enter() {
    if (!this.#numbers[0].input.reportValidity()) return;
    const place = this.#numbers.map(({ input }) => input.valueAsNumber);
    const isComplete = this.#chosen?.place.every((own, axis) => own === undefined || !Number.isNaN(place[axis]));
    if (isComplete) this.#do(this.#chosen?.movedTo(place));
    this.#showPlace();
  }

  /** @param {Change | undefined} change */
  #do(change) {
    if (!change) return;
    const focused = this.element.querySelector(":focus");
    this.#change(change);
    // A button that has hidden itself would drop the keyboard's place.
    if (focused instanceof HTMLElement && focused.hidden) this.#part.focus();
  }
}
