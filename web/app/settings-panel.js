// A control for each setting that acts on the present view and games.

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
  #drawer = make("details", {}, this.#summary, this.#more);
  element = make("div", { class: "settings" }, this.#main, this.#drawer);
  /** @type {Map<string, { field: Field, scope: HTMLElement }>} */
  #fields = new Map();
  /** @type {Map<string, { element: HTMLElement, fields: HTMLElement }>} */
  #groups = new Map();
  #split;
  /** @type {[Controls, number] | undefined} */
  #shown;
  #edit;
  #startingPoints;

  /**
   * @param {Edit} edit
   * @param {Set<string>} split The settings that are edited for one series at a time.
   */
  constructor(edit, split) {
    this.#split = split;
    this.#edit = edit;
    this.#startingPoints = new StartingPoints(edit);
    this.#drawer.addEventListener("toggle", () => this.#shown && this.update(...this.#shown));
  }

  /**
   * @param {Controls} controls
   * @param {number} chosen The series that a split setting is edited for.
   */
  update(controls, chosen) {
    this.#shown = [controls, chosen];
    const isSeveral = controls.series.length > 1;
    /** @type {Map<string, HTMLElement[]>} */
    const grouped = new Map([["", []]]);
    let changedCount = 0;
    for (const control of controls.settings) {
      const { group } = control;
      if (group === null) continue;
      // A drag keeps its scope, though it may pass values that make the series alike, or unlike.
      const isDragged = this.#fields.get(control.name)?.field.isDragged;
      if (control.perSeries && !isDragged) this.#split.add(control.name);
      if (!isSeveral) this.#split.delete(control.name);
      if (group !== "" && control.changed.includes(true)) changedCount++;
      if (group !== "" && !this.#drawer.open) continue;
      const isSplit = this.#split.has(control.name);
      const { field, scope } = this.#fieldFor(control);
      field.update(control, { studyLink: controls.studyLink, series: isSplit ? chosen : undefined });
      scope.hidden = !isSeveral || !control.takesList;
      scope.textContent = isSplit ? "this one" : "all";
      scope.ariaPressed = `${isSplit}`;
      scope.ariaLabel = `${scope.textContent}: set ${control.label} for each series apart`;
      scope.title = isSplit
        ? `Set for ${controls.series[chosen].label} only. Press to give all series this value.`
        : "Set for all series. Press to set each apart.";
      grouped.set(group, [...(grouped.get(group) ?? []), field.element]);
      if (control.name === "game") {
        this.#startingPoints.update(controls.startingPoints, isSplit ? chosen : undefined);
        grouped.get(group)?.push(this.#startingPoints.element);
      }
    }
    arrange(this.#main, grouped.get("") ?? []);
    grouped.delete("");
    arrange(
      this.#more,
      [...grouped].map(([name, fields]) => this.#groupOf(name, fields)),
    );
    this.#summary.textContent = changedCount ? `More settings (${changedCount} changed)` : "More settings";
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
