// Which settings a live chart's reader may change.

/** @import { Control } from "../../wasm/explorer.js" */
import { isSlidable } from "../../lib/controls/links.js";
import { arrange, make } from "../../lib/page/dom.js";
import { remember, remembered } from "./remembered.js";

export class SliderChoices {
  #legend = make("legend", {}, "Sliders for its reader");
  element = make("fieldset", { class: "slider-choices" }, this.#legend);
  /** The ticked settings, with any that were ticked for another figure and that this one lacks. */
  #ticked = new Set(remembered("sliders").split(","));
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  /** @type {string[]} */
  #offered = [];

  /** The settings' names. */
  get chosen() {
    return this.#offered.filter((name) => this.#ticked.has(name));
  }

  /** @param {Control[]} settings */
  update(settings) {
    // A view with nothing to slide still has the settings that it is about.
    const hasSliders = settings.some(isSlidable);
    const sliding = settings.filter((control) => (hasSliders ? isSlidable(control) : control.group === ""));
    this.#offered = sliding.map(({ name }) => name);
    const rows = sliding.map((control) => this.#rows.get(control.name) ?? this.#newRow(control));
    arrange(this.element, [this.#legend, ...rows]);
  }

  /** @param {Control} control */
  #newRow({ name, label, kind }) {
    const box = make("input", { type: "checkbox", value: name });
    box.checked = this.#ticked.has(name);
    box.addEventListener("change", () => {
      if (box.checked) this.#ticked.add(name);
      else this.#ticked.delete(name);
      remember("sliders", [...this.#ticked].join(","));
    });
    const row = make("label", {}, box, kind === "drawn" ? `${label} (handles)` : label);
    this.#rows.set(name, row);
    return row;
  }
}
