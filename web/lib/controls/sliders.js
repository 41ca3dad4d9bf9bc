// The controls that an embed's author lets its reader use.

/** @import { Edit } from "../../types/internal.js" */
/** @import { Control, Controls } from "../../wasm/explorer.js" */
import { arrange, make } from "../page/dom.js";
import { Field } from "./field.js";
import { controlOf, isSlidable } from "./links.js";

/** More than this are laid out tightly, to leave the chart its room. */
const FEW_FIELDS = 3;

/**
 * The names in a `sliders` attribute.
 * @param {string} list
 * @returns {string[]}
 */
export const namesIn = (list) => list.toLowerCase().match(/[\p{L}\d_]+/gu) ?? [];

export class Sliders {
  element = make("div", { class: "sliders" });
  problem = make("p", { class: "problem", role: "alert" });
  /** @type {Map<string, Field>} */
  #fields = new Map();
  #edit;

  /** @param {Edit} edit */
  constructor(edit) {
    this.#edit = edit;
  }

  clear() {
    this.#fields.clear();
    this.element.replaceChildren();
    this.problem.textContent = "";
  }

  /**
   * @param {string} list The settings' names, or any others that a link may use for them.
   * @param {Controls} controls
   * @param {Controls} authors The controls of the author's link, which Reset returns to.
   */
  update(list, controls, authors) {
    const names = namesIn(list);
    /** @type {(control: Control, name: string) => boolean} */
    const isCalled = (control, name) => control.name === name || control.aliases.includes(name);
    const asked = new Set(names.flatMap((name) => controls.settings.filter((control) => isCalled(control, name))));
    arrange(
      this.element,
      // What is drawn has its handles in the chart.
      [...asked]
        .filter(({ kind }) => kind !== "drawn")
        .flatMap((control) => this.#fieldsFor(control, controls, authors)),
    );
    this.element.classList.toggle("many", this.element.childElementCount > FEW_FIELDS);

    const offered = [...controls.settings, ...authors.settings];
    const unknown = names.filter((name) => !offered.some((control) => isCalled(control, name)));
    const known = controls.settings.filter(isSlidable).map(({ name }) => name);
    this.problem.textContent = unknown.length
      ? `sliders can't have "${unknown.join(", ")}": this chart has ${known.join(", ")}.`
      : "";
  }

  /**
   * A setting in which the author's series differ gets a field for each.
   * @param {Control} control
   * @param {Controls} controls
   * @param {Controls} authors
   */
  #fieldsFor(control, { series: all, studyLink }, authors) {
    const original = controlOf(authors, control.name) ?? control;
    return (original.perSeries ? [...all.keys()] : [undefined]).map((series) => {
      const key = `${control.name} ${series}`;
      const field = this.#fields.get(key) ?? new Field(control, this.#edit);
      this.#fields.set(key, field);
      const index = series ?? original.lead;
      field.update(control, {
        studyLink,
        series,
        label: series === undefined ? control.label : `${control.label} ${series + 1}`,
        home: original.changed[index] ? original.values[index] : undefined,
      });
      return field.element;
    });
  }
}
