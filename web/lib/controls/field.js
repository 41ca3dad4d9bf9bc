// The control for one setting, made from its declaration.

import { messageOf } from "../engine/errors.js";
/** @import { Edit } from "../../types/internal.js" */
/** @import { Control } from "../../wasm/bindings.js" */
import { iconButton, make, setOptions } from "../page/dom.js";

let lastId = 0;

export class Field {
  element = make("div", { class: "field" });
  /** The line that holds the label, where a page may add buttons of its own. */
  head = make("div", { class: "field-head" });
  #label = make("label");
  #input;
  #slider = make("input", { type: "range" });
  #reset = iconButton("", "M3 3v4h4M3.6 7A5 5 0 1 1 3.3 10", () => this.#restore());
  #problem = make("p", { class: "problem", role: "alert" });
  #name;
  #edit;
  /** The series that an edit is for, or all of them.
   * @type {number | undefined} */
  #series;
  #shown = "";

  /**
   * @param {Control} control
   * @param {Edit} edit
   */
  constructor(control, edit) {
    const { name, kind, slider, help, unit } = control;
    this.#name = name;
    this.#edit = edit;
    const id = `field-${++lastId}`;
    const typed = { type: "text", autocomplete: "off", spellcheck: "false", class: kind };
    this.#input = kind === "choice" ? make("select") : make("input", kind === "flag" ? { type: "checkbox" } : typed);
    Object.assign(this.#input, { id, name });
    // A phone's number pad has no minus sign.
    if (slider && slider.min >= 0) this.#input.inputMode = "decimal";
    this.#input.setAttribute("aria-description", unit ? `In ${unit}. ${help}` : help);
    Object.assign(this.#label, { htmlFor: id, title: `${name}: ${help}` });
    this.#input.addEventListener("change", () => {
      const input = this.#input;
      const isFlag = input instanceof HTMLInputElement && input.type === "checkbox";
      this.#set(isFlag ? `${Number(input.checked)}` : input.value.trim() || (kind === "text" ? "" : "default"));
    });

    this.head.append(this.#label, this.#reset, this.#input);
    if (kind === "number")
      this.head.append(make("span", { class: "unit", "aria-hidden": "true" }, unit.replace("units", "u")));
    this.element.append(this.head);
    if (slider) {
      Object.assign(this.#slider, { min: slider.min, max: slider.max, step: slider.step });
      this.#slider.addEventListener("input", () => this.#set(this.#slider.value, true));
      this.#slider.addEventListener("change", () => this.#set(this.#slider.value));
      this.element.append(this.#slider);
    }
    this.element.append(this.#problem);
  }

  /**
   * @param {Control} control
   * @param {number | undefined} series The series to edit, or all of them.
   * @param {string} [label]
   */
  update(control, series, label = control.label) {
    const value = control.values[series ?? 0];
    const changed = control.changed[series ?? 0];
    const input = this.#input;
    // A refused value stays in its box, to be mended, until the setting itself changes.
    const keepsRefused = this.#problem.textContent !== "" && value === this.#shown && series === this.#series;
    [this.#series, this.#shown] = [series, value];
    this.#label.textContent = label;
    this.#slider.setAttribute("aria-label", `${label} slider`);
    this.#reset.title = this.#reset.ariaLabel = `Reset ${label}`;
    this.#reset.hidden = !changed;
    this.element.classList.toggle("changed", changed);
    if (keepsRefused) return;
    this.#showProblem("");
    if (input instanceof HTMLSelectElement) setOptions(input, control.choices);
    if (input instanceof HTMLInputElement && input.type === "checkbox") input.checked = value === "1";
    else input.value = value;
    // The slider grows to hold a typed value, and never shrinks under a drag.
    if (value !== "" && Number(value) > Number(this.#slider.max)) this.#slider.max = value;
    this.#slider.value = value || this.#slider.min;
  }

  #restore() {
    this.#input.focus();
    this.#set(this.#input.className === "text" ? "" : "default");
  }

  /**
   * @param {string} value
   * @param {boolean} [continues]
   */
  #set(value, continues = false) {
    this.#showProblem("");
    try {
      this.#edit({ [this.#name]: value }, { series: this.#series, continues });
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
