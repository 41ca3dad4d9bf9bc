// What is written round a chart: its title, its sentence and its notes, or else why there is none.

/** @import { Controls, Figure, Note, Offer } from "../../wasm/bindings.js" */
import { messageOf } from "../engine/errors.js";
import { button, make } from "../page/dom.js";

export class Words {
  title;
  sentence = make("p", { class: "sentence" });
  notes = make("ul", { class: "notes" });
  checked = make("p", { class: "hint checked" });
  error = make("div", { class: "error", role: "alert", hidden: "" });
  /** The link's own notes, which its study may not have seen.
   * @type {Pick<Controls, "warnings" | "offering">} */
  #ofLink = { warnings: [], offering: [] };
  #go;

  /**
   * @param {"h1" | "h2" | "p"} titleTag
   * @param {(link: string) => void} go
   */
  constructor(titleTag, go) {
    this.title = make(titleTag, { class: "title" });
    this.#go = go;
  }

  /**
   * Returns whether the notes need showing again.
   * @param {Partial<Pick<Controls, "link" | "warnings" | "offering" | "checked">>} [controls] A recording has none.
   */
  setLink(controls) {
    /** @param {Note[]} notes */
    const texts = (notes) => notes.map(({ text }) => text).join();
    const { warnings = [], offering = [], checked = "" } = controls ?? {};
    this.checked.textContent = checked;
    const haveChanged = texts(warnings) !== texts(this.#ofLink.warnings);
    this.#ofLink = { warnings, offering };
    return haveChanged;
  }

  /**
   * Returns the sentence.
   * @param {Figure} figure
   */
  show(figure) {
    const { title, sentence, subtitle, notes } = figure.words();
    this.title.textContent = title;
    this.sentence.textContent = subtitle;
    this.error.hidden = true;
    const unsaid = notes.filter(({ text, offer }) => offer || !subtitle.includes(text));
    this.notes.replaceChildren(...[...this.#ofLink.warnings, ...unsaid].map((note) => this.#item(note)));
    return sentence;
  }

  /**
   * @param {string} title It gives way where the fault is a file that failed to load.
   * @param {unknown} error
   * @param {() => void} [retry]
   */
  showError(title, error, retry) {
    const { name, fix } = /** @type {{ name?: string, fix?: Offer }} */ (error);
    const isLoadError = name === "LoadError";
    this.title.textContent = isLoadError ? "Part of Hangtime failed to load" : title;
    this.sentence.textContent = this.checked.textContent = "";
    this.notes.replaceChildren();
    this.error.replaceChildren(make("p", {}, messageOf(error)));
    if (fix) this.error.append(button(fix.label, () => this.#go(fix.link)));
    if (isLoadError && retry) this.error.append(button("Try again", retry));
    this.error.hidden = false;
  }

  /** @param {Note} note */
  #item({ text, offer }) {
    if (!offer) return make("li", {}, text);
    // The link may have changed since, in ways that leave the figure as it is.
    const take = () => {
      const { warnings, offering } = this.#ofLink;
      const latest = [...warnings, ...offering].find((note) => note.text === text)?.offer;
      this.#go((latest ?? offer).link);
    };
    return make("li", {}, text, " ", button(offer.label, take));
  }
}
