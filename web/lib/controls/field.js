// The control for one setting, made from its declaration.

import { messageOf } from "../engine/errors.js";
/** @import { Edit, EditOptions } from "../../types/internal.js" */
/** @import { Control } from "../../wasm/explorer.js" */
import { iconButton, make, setOptions } from "../page/dom.js";
import { checklist } from "./checklist.js";
import { Gestures } from "./gestures.js";

/**
 * @typedef {object} Showing
 * @property {string} studyLink The `studyLink` of the link on show. A refused value is kept until it changes.
 * @property {number} [series] The series to edit. Without it, all of them.
 * @property {string} [label]
 * @property {string} [placeholder] What stands in for no value.
 * @property {string} [home] What Reset returns to, where that is not the default.
 */

let lastId = 0;

/** @param {Control} control */
function inputFor(control) {
  const { kind } = control;
  if (kind === "choice") return make("select");
  if (kind === "several") return checklist(control);
  if (kind === "flag") return make("input", { type: "checkbox" });
  return make("input", { type: "text", autocomplete: "off", spellcheck: "false", class: kind });
}

export class Field {
  element = make("div", { class: "field" });
  /** The line that holds the label, where a page may add buttons of its own. */
  head = make("div", { class: "field-head" });
  #label = make("label");
  #input;
  #slider = make("input", { type: "range" });
  #reset = iconButton("", "M3 3v4h4M3.6 7A5 5 0 1 1 3.3 10", () => this.#restore());
  #problem = make("p", { class: "problem", role: "alert" });
  #gestures = new Gestures(this.#slider);
  #name;
  #edit;
  /** @type {Showing} */
  #showing = { studyLink: "" };
  #value = "";
  /** The box holds text that has not been entered yet. */
  #isTyping = false;
  /** All that is typed before it is entered makes one entry in the history. */
  #typing = {};
  /** The value that the slider last asked for. */
  #slidTo = "";

  /**
   * @param {Control} control
   * @param {Edit} edit
   */
  constructor(control, edit) {
    const { name, kind, slider, help, unit } = control;
    this.#name = name;
    this.#edit = edit;
    const id = `field-${++lastId}`;
    this.#input = inputFor(control);
    Object.assign(this.#input, { id, name });
    // A phone's number pad has no minus sign.
    if (slider && slider.min >= 0) this.#input.inputMode = "decimal";
    this.#input.setAttribute("aria-description", unit ? `In ${unit}. ${help}` : help);
    Object.assign(this.#label, { htmlFor: id, title: `${name}: ${help}` });
    this.#input.addEventListener("input", () => {
      this.#isTyping = ["number", "text", "drawn"].includes(kind);
      if (kind === "text") this.#preview();
    });
    this.#input.addEventListener("blur", () => {
      this.#isTyping = false;
    });
    this.#input.addEventListener("change", () => {
      const input = this.#input;
      const isFlag = input instanceof HTMLInputElement && input.type === "checkbox";
      this.#set(isFlag ? `${Number(input.checked)}` : input.value.trim() || (kind === "text" ? "" : "default"), {
        gesture: this.#typing,
      });
      this.#typing = {};
    });

    this.head.append(this.#label, this.#reset, this.#input);
    if (kind === "number")
      this.head.append(make("span", { class: "unit", "aria-hidden": "true" }, unit.replace("units", "u")));
    this.element.append(this.head);
    if (slider) {
      this.#slider.step = `${slider.step}`;
      this.#slider.addEventListener("input", () => this.#slide(false));
      this.#slider.addEventListener("change", () => this.#slide(true));
      this.element.append(this.#slider);
    }
    this.element.append(this.#problem);
  }

  /** Whether its slider is held. Until it is let go, it must keep to the series that it began with. */
  get isDragged() {
    return this.#gestures.isPointerDown;
  }

  /**
   * @param {Control} control
   * @param {Showing} showing
   */
  update(control, showing) {
    const { series, studyLink, home, label = control.label } = showing;
    const value = control.values[series ?? control.lead];
    const changed = home === undefined ? control.changed[series ?? control.lead] : value !== home;
    const isSameSetting = value === this.#value && series === this.#showing.series;
    const isRefused = this.#problem.textContent !== "" && studyLink === this.#showing.studyLink;
    this.#showing = showing;
    this.#value = value;
    this.#label.textContent = label;
    this.#slider.setAttribute("aria-label", `${label} slider`);
    this.#reset.title = this.#reset.ariaLabel = `Reset ${label}`;
    this.#reset.hidden = !changed;
    this.element.classList.toggle("changed", changed);
    if (!isSameSetting || !isRefused) this.#showProblem("");
    // What the reader is typing, or has yet to mend, stays in its box.
    const input = this.#input;
    const standIn = showing.placeholder ?? control.standIns[series ?? control.lead];
    if (input instanceof HTMLInputElement) input.placeholder = standIn;
    if ((isSameSetting && isRefused) || (this.#isTyping && (isSameSetting || control.kind === "text"))) return;
    this.#isTyping = false;
    if (input instanceof HTMLSelectElement) setOptions(input, control.choices);
    if (input instanceof HTMLInputElement && input.type === "checkbox") input.checked = value === "1";
    else input.value = value;
    if (control.slider) this.#showOnSlider(control.slider, value || standIn);
  }

  /**
   * The slider stretches to hold a typed value, for as long as it needs to.
   * @param {{ min: number, max: number }} usual
   * @param {string} value
   */
  #showOnSlider({ min, max }, value) {
    const number = value === "" ? min : Number(value);
    const isSlidingOutside = value === this.#slidTo && (number < min || number > max);
    if (!this.isDragged && !isSlidingOutside) {
      // The steps count from the low end, so it must be a whole number.
      Object.assign(this.#slider, { min: Math.min(min, Math.floor(number)), max: Math.max(max, Math.ceil(number)) });
      this.#slidTo = "";
    }
    this.#slider.value = `${number}`;
  }

  /** @param {boolean} isLast */
  #slide(isLast) {
    this.#slidTo = this.#slider.value;
    this.#set(this.#slider.value, this.#gestures.next(isLast));
  }

  /** Text shows in the figure as it is typed. Half of it may be wrong, which is said once it is entered. */
  #preview() {
    try {
      const options = { gesture: this.#typing, continues: true, series: this.#showing.series };
      this.#edit({ [this.#name]: this.#input.value.trim() }, options);
    } catch {}
  }

  #restore() {
    this.#input.focus();
    this.#set(this.#showing.home || (this.#input.className === "text" ? "" : "default"));
  }

  /**
   * @param {string} value
   * @param {EditOptions} [options]
   */
  #set(value, options) {
    this.#isTyping = false;
    this.#showProblem("");
    try {
      this.#edit({ [this.#name]: value }, { ...options, series: this.#showing.series });
    } catch (error) {
      this.#showProblem(messageOf(error));
    }
  }

  /** @param {string} text */
  #showProblem(text) {
    this.#problem.textContent = text;
    this.#input.setAttribute("aria-invalid", `${text !== ""}`);
  }
}
