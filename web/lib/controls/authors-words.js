// The words that a link came with were written for its settings, and may be false under any others.
// They are withheld for as long as that is so, and the figure's own words stand in.

/** @import { Control, Controls } from "../../wasm/explorer.js" */
import { controls as controlsOf } from "../../wasm/explorer.js";
import { controlOf, edited } from "./links.js";

/**
 * A title, a subtitle, a caption, or one series' label.
 * @typedef {object} Wording
 * @property {string} name Its setting's.
 * @property {string} text
 * @property {number} writtenFor Its series in the author's link.
 * @property {number} series Its series now.
 * @property {string} [withheldIn] The view and the number of series, while it is withheld.
 */

export class AuthorsWords {
  #authors;
  /** @type {Wording[]} */
  #wordings;

  /** @param {Controls} authors The controls of the link as it was opened. */
  constructor(authors) {
    this.#authors = authors;
    this.#wordings = ["title", "subtitle", "caption", "label"].flatMap((name) =>
      textsOf(authors, name)
        .map((text, series) => ({ name, text, writtenFor: series, series }))
        .filter(({ text }) => text !== "" && !(name.endsWith("title") && text === "none")),
    );
  }

  /** The names of the settings whose words are being withheld. */
  get withheld() {
    return [...new Set(this.#wordings.filter(({ withheldIn }) => withheldIn).map(({ name }) => name))];
  }

  /**
   * An edited link, with just those of the author's words that still hold. Words that the reader
   * has written or removed are left alone.
   * @param {string} link
   */
  keptTrue(link) {
    if (this.#wordings.length === 0) return link;
    const now = controlsOf(link);
    // Mending a misspelt name gives the settings that the author meant.
    if (now.warnings.length < this.#authors.warnings.length && this.withheld.length === 0) this.#authors = now;
    this.#wordings = this.#wordings.filter((wording) => follow(wording, now));
    for (const wording of this.#wordings) {
      const holds = this.#holds(wording, now);
      wording.withheldIn = holds ? undefined : shapeOf(now);
      link = worded(link, wording, holds ? wording.text : "");
    }
    return link;
  }

  /**
   * The link with the withheld words, which are the reader's own from then on.
   * @param {string} link
   */
  putBack(link) {
    const withheld = this.#wordings.filter(({ withheldIn }) => withheldIn);
    this.#wordings = this.#wordings.filter(({ withheldIn }) => !withheldIn);
    return withheld.reduce((link, wording) => worded(link, wording, wording.text), link);
  }

  /**
   * A label holds for its own series' settings, and a subtitle or a caption for all the series'. A title is most
   * often a question, so it holds unless it names a value that is gone.
   * @param {Wording} wording
   * @param {Controls} now
   */
  #holds({ name, text, writtenFor, series }, now) {
    const authors = this.#authors;
    const showsStep = controlOf(authors, "panel")?.values[0] === "step";
    const pairs = authors.settings.flatMap((old) => {
      const present = controlOf(now, old.name);
      const matters = ["step", "focus"].includes(old.name) ? showsStep : !old.isPresentation;
      return present && matters ? [[old, present]] : [];
    });
    if (name === "title") {
      return pairs.every(([old, { values }]) =>
        old.values.every((value) => values.includes(value) || !mentions(text, old, value)),
      );
    }
    if (name === "label") {
      // What a view opens with can differ between views, and a label goes along to each.
      return pairs.every(
        ([old, { values, changed, isChosen }]) =>
          !old.takesList ||
          old.values[writtenFor] === values[series] ||
          !(old.changed[writtenFor] || (isChosen && changed[series])),
      );
    }
    return shapeOf(now) === shapeOf(authors) && pairs.every(([old, { values }]) => `${old.values}` === `${values}`);
  }
}

/** @param {Controls} controls */
const shapeOf = ({ view, series }) => `${view} ${series.length}`;

/**
 * @param {Controls} controls
 * @param {string} name
 */
function textsOf(controls, name) {
  const { values = [], takesList } = controlOf(controls, name) ?? {};
  return takesList ? values : values.slice(0, 1);
}

/**
 * Finds its series again, as others come and go. Returns whether it still has a place.
 * @param {Wording} wording
 * @param {Controls} now
 */
function follow(wording, now) {
  const texts = textsOf(now, wording.name);
  if (texts[wording.series] === wording.text) return true;
  if (wording.withheldIn) return wording.withheldIn === shapeOf(now) && texts[wording.series] === "";
  wording.series = texts.indexOf(wording.text);
  return wording.series >= 0;
}

/**
 * @param {string} link
 * @param {Wording} wording
 * @param {string} text
 */
function worded(link, { name, series }, text) {
  return edited(link, { [name]: text }, { series });
}

/**
 * Whether a text has a setting's value in it: a number, a choice by any of its names, or a flag's name.
 * @param {string} text
 * @param {Control} control
 * @param {string} value
 */
function mentions(text, { name, label, kind, choices }, value) {
  /** @param {string} phrase */
  const spaced = (phrase) => ` ${(phrase.toLowerCase().match(/[a-z]+|\d+(\.\d+)?/g) ?? []).join(" ")} `;
  const choiceLabel = choices.find(([word]) => word === value)?.[1] ?? "";
  const names = kind === "flag" ? [name, label] : [value, ...choiceLabel.split("(")];
  return names.some((phrase) => phrase !== "" && spaced(text).includes(spaced(phrase)));
}
