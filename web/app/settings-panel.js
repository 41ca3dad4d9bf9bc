// A control for each setting that acts on the present view and games. Most are folded away.

import { Field } from "../lib/controls/field.js";
import { controlOf } from "../lib/controls/links.js";
/** @import { Edit } from "../types/internal.js" */
/** @import { Control, Controls } from "../wasm/explorer.js" */
import { arrange, button, make } from "../lib/page/dom.js";
import { StartingPoints } from "./starting-points.js";

export class SettingsPanel {
  #main = make("div");
  #summary = make("summary", {}, "More settings");
  #more = make("div");
  #clock = make("p", { class: "hint clock" });
  #drawer = make("details", {}, this.#summary, this.#more);
  element = make("div", { class: "settings" }, this.#main, this.#drawer);
  /** @type {Map<string, { field: Field, scope: HTMLElement }>} */
  #fields = new Map();
  /** @type {Map<string, { element: HTMLElement, fields: HTMLElement }>} */
  #groups = new Map();
  #split;
  /** The settings that the figure came with, which stay in sight. They are noted at its first update.
   * @type {Set<string> | undefined} */
  #opened;
  #seriesList;
  /** @type {[Controls, number] | undefined} */
  #shown;
  #edit;
  #startingPoints;

  /**
   * @param {Edit} edit
   * @param {Set<string>} split The settings that are edited for one series at a time.
   * @param {HTMLElement} seriesList It goes under the game.
   */
  constructor(edit, split, seriesList) {
    this.#seriesList = seriesList;
    this.#split = split;
    this.#edit = edit;
    this.#startingPoints = new StartingPoints(edit);
    this.#drawer.addEventListener("toggle", () => this.#shown && this.update(...this.#shown));
  }

  /** Readies it for a figure that has nothing to do with the last. */
  startAfresh() {
    this.#opened = undefined;
  }

  /**
   * @param {Controls} controls
   * @param {number} chosen The series that a split setting is edited for.
   */
  update(controls, chosen) {
    this.#shown = [controls, chosen];
    this.#opened ??= new Set(controls.settings.filter(({ isChosen }) => isChosen).map(({ name }) => name));
    /** @type {Map<string, HTMLElement[]>} */
    const grouped = new Map([["", []]]);
    let changedCount = 0;
    for (const control of controls.settings) {
      if (control.group === null) continue;
      const group = this.#opened.has(control.name) ? "" : control.group;
      this.#noteScope(control, controls.series.length);
      if (group !== "" && control.isChosen) changedCount++;
      if (group !== "" && !this.#drawer.open) continue;
      /** @type {HTMLElement[]} */
      const elements = [this.#updatedField(control, controls, chosen)];
      if (control.name === "game") elements.push(this.#seriesList);
      if (control.name === "fps") elements.push(this.#clock);
      grouped.set(group, [...(grouped.get(group) ?? []), ...elements]);
    }
    this.#clock.textContent = controls.series[chosen].clock;
    arrange(this.#main, grouped.get("") ?? []);
    grouped.delete("");
    const groups = [...grouped].map(([name, fields]) => this.#groupOf(name, fields));
    if (this.#drawer.open) {
      this.#startingPoints.update(controls.startingPoints, this.#split.has("game") ? chosen : undefined);
      groups.unshift(this.#startingPoints.element);
    }
    arrange(this.#more, groups);
    this.#drawer.hidden = !controls.settings.some(({ group }) => group);
    this.#summary.textContent = changedCount ? `More settings (${changedCount} changed)` : "More settings";
  }

  /**
   * @param {Control} control
   * @param {number} seriesCount
   */
  #noteScope({ name, perSeries }, seriesCount) {
    // A drag keeps its scope, though it may pass values that make the series alike, or unlike.
    if (perSeries && !this.#fields.get(name)?.field.isDragged) this.#split.add(name);
    if (seriesCount === 1) this.#split.delete(name);
  }

  /**
   * @param {Control} control
   * @param {Controls} controls
   * @param {number} chosen
   */
  #updatedField(control, { series, studyLink }, chosen) {
    const isSplit = this.#split.has(control.name);
    const { field, scope } = this.#fieldFor(control);
    field.update(control, { studyLink, series: isSplit ? chosen : undefined });
    // An edit for all is what anyone expects, so that is said only to those who look further.
    const matters = isSplit || this.#drawer.open || scope === document.activeElement;
    scope.hidden = series.length === 1 || !control.takesList || !matters;
    scope.textContent = isSplit ? "this one" : "all";
    scope.ariaPressed = `${isSplit}`;
    scope.ariaLabel = `${scope.textContent}: set ${control.label} for each series apart`;
    scope.title = isSplit
      ? `Set for ${series[chosen].label} only. Press to give all series this value.`
      : "Set for all series. Press to set each apart.";
    return field.element;
  }

  /** @param {Control} control */
  #fieldFor(control) {
    let entry = this.#fields.get(control.name);
    if (!entry) {
      entry = {
        field: new Field(control, this.#edit),
        scope: button("", () => this.#toggleScope(control.name), { class: "scope" }),
      };
      entry.field.head.children[0].after(entry.scope);
      this.#fields.set(control.name, entry);
    }
    return entry;
  }

  /**
   * @param {string} name
   * @param {HTMLElement[]} fields
   */
  #groupOf(name, fields) {
    let group = this.#groups.get(name);
    if (!group) {
      const box = make("div");
      group = { element: make("fieldset", {}, make("legend", {}, name), box), fields: box };
      this.#groups.set(name, group);
    }
    arrange(group.fields, fields);
    return group.element;
  }

  /** @param {string} name */
  #toggleScope(name) {
    if (!this.#shown) return;
    const [controls, chosen] = this.#shown;
    if (this.#split.delete(name)) {
      const value = controlOf(controls, name)?.values[chosen];
      this.#edit({ [name]: value || "default" }, { nearest: true });
    } else {
      this.#split.add(name);
      this.update(controls, chosen);
    }
  }
}
