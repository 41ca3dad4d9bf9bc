// An author's choices, together. The sidebar has them beside the chart, and Share beside its picture.

/** @import { Edit } from "../types/internal.js" */
/** @import { Control, Controls, Words } from "../wasm/explorer.js" */
import { Field } from "../lib/controls/field.js";
import { controlOf } from "../lib/controls/links.js";
import { arrange, iconButton, make } from "../lib/page/dom.js";

/** The settings in the order that they are offered, each with a hint for while it is empty. */
const HINTS = {
  title: "",
  subtitle: "The sentence; or type none",
  caption: "",
  label: "",
  panel: "",
  min: "auto",
  max: "auto",
  y_min: "auto",
  y_max: "auto",
  mark_y: "46:Crate, 64",
  mark_x: "200:Gap, 256",
  turn: "auto",
  tilt: "auto",
  span: "auto",
  centre: "x:y:z",
  cut: "auto",
  aspect: "auto",
  width: "880",
  theme: "",
  play: "",
};

/**
 * The control of `panel`, with only the panels that the figure has, and the one that is chosen.
 * @param {Controls} controls
 * @param {Words} [words]
 */
function panelControl(controls, words) {
  const control = controlOf(controls, "panel");
  if (!control || !words) return undefined;
  const [chosen] = control.values;
  const offered = ["", chosen, ...words.panels, ...words.sparePanels];
  const choices = control.choices.filter(([id]) => offered.includes(id));
  // With one panel there is nothing to choose, beside All.
  return chosen || choices.length > 2 ? { ...control, choices } : undefined;
}

export class Choices {
  #fieldList = make("div", { class: "choice-fields" });
  #columnList = make("div");
  #columns = make("fieldset", { class: "columns" }, make("legend", {}, "Columns of the table"), this.#columnList);
  element = make("div", { class: "choices" }, this.#fieldList, this.#columns);
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** @type {Map<string, { row: HTMLElement, box: HTMLInputElement, text: Text, earlier: HTMLButtonElement }>} */
  #rows = new Map();
  /** The columns that the link keeps, in order.
   * @type {string[]} */
  #kept = [];
  #edit;

  /** @param {Edit} edit */
  constructor(edit) {
    this.#edit = edit;
  }

  /** The box of a field whose text was refused, if there is one. */
  get refused() {
    return /** @type {HTMLInputElement | null} */ (this.#fieldList.querySelector('[aria-invalid="true"]'));
  }

  /**
   * @param {Controls} controls
   * @param {Words} [words] The words of its figure, or of the last that could be drawn.
   */
  update(controls, words) {
    const fields = Object.entries(HINTS).flatMap(([name, hint]) => {
      const control = name === "panel" ? panelControl(controls, words) : controlOf(controls, name);
      if (name === "play" && !words?.motion) return [];
      return control ? this.#fieldsFor(control, name === "caption" ? (words?.caption ?? "") : hint, controls) : [];
    });
    arrange(this.#fieldList, fields);
    this.#columns.hidden = !words;
    if (words) this.#showColumns(controls, words);
  }

  /**
   * @param {Control} control
   * @param {string} hint
   * @param {Controls} controls
   */
  #fieldsFor(control, hint, controls) {
    const { series: all, studyLink, question } = controls;
    return (control.takesList ? [...all.keys()] : [undefined]).map((series) => {
      const key = `${control.name} ${series}`;
      const field = this.#fields.get(key) ?? this.#newField(key, control);
      const isOfSeveral = series !== undefined && all.length > 1;
      field.update(control, {
        studyLink,
        series,
        label: isOfSeveral ? `${control.label} ${series + 1}` : control.label,
        placeholder: series === undefined ? hint || question : all[series].label,
      });
      return field.element;
    });
  }

  /**
   * @param {string} key
   * @param {Control} control
   */
  #newField(key, control) {
    const field = new Field(control, this.#edit);
    this.#fields.set(key, field);
    field.element.dataset.kind = control.kind;
    const box = field.element.querySelector("input");
    // A caption is more often amended than written afresh.
    if (control.name === "caption")
      box?.addEventListener("focus", () => {
        box.value ||= box.placeholder;
      });
    return field;
  }

  /**
   * @param {Controls} controls
   * @param {Words} words
   */
  #showColumns(controls, { columns, spareColumns }) {
    const headings = new Map([...columns, ...spareColumns]);
    // The link is ahead of its figure, which may still be being worked out.
    const asked = controlOf(controls, "columns")?.values[0].split(",") ?? [];
    const kept = asked.filter((name) => headings.has(name));
    this.#kept = kept.length ? kept : [...headings.keys()];
    const rows = [...new Set([...this.#kept, ...headings.keys()])].map((name) => {
      const { row, box, text, earlier } = this.#rows.get(name) ?? this.#newRow(name);
      text.data = headings.get(name) ?? name;
      box.checked = this.#kept.includes(name);
      box.disabled = box.checked && this.#kept.length === 1;
      earlier.hidden = this.#kept.indexOf(name) < 1;
      earlier.title = earlier.ariaLabel = `Move ${text.data} earlier`;
      return row;
    });
    // Moving an element costs it the focus.
    const focused = document.activeElement;
    arrange(this.#columnList, rows);
    if (focused instanceof HTMLElement && this.#columnList.contains(focused)) focused.focus();
  }

  /** @param {string} name */
  #newRow(name) {
    const box = make("input", { type: "checkbox", value: name });
    const text = new Text();
    /** @param {number} [place] Where it is to be among the others. */
    const put = (place) => {
      const names = this.#kept.filter((other) => other !== name);
      if (place !== undefined) names.splice(place, 0, name);
      this.#edit({ columns: names.join(",") });
    };
    box.addEventListener("change", () => put(box.checked ? this.#kept.length : undefined));
    const earlier = iconButton("", "M4 10l4-4 4 4", () => put(this.#kept.indexOf(name) - 1));
    const entry = { row: make("div", { class: "column" }, make("label", {}, box, text), earlier), box, text, earlier };
    this.#rows.set(name, entry);
    return entry;
  }
}
