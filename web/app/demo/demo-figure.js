// One figure of a demo: its words, its chart, and a button that exports it.

/** @import { Note } from "../../wasm/bindings.js" */
/** @import { Opened } from "./opened.js" */
import { messageOf } from "../../lib/engine/errors.js";
import { StudyClient } from "../../lib/engine/studies.js";
import { Plot } from "../../lib/figure/plot.js";
import { button, make, nextTask } from "../../lib/page/dom.js";
import { lateModule } from "../../lib/page/loading.js";
import { SITE } from "../../lib/page/site.js";
import { systemDark } from "../../lib/page/theme.js";
import { Figure } from "../../wasm/bindings.js";
import { queryOf } from "./opened.js";

const loadExport = lateModule(new URL("./export.js", import.meta.url), () => import("./export.js"));

/** Quick work shows no progress, which would only flicker. */
const PROGRESS_AFTER_MS = 120;

let hasDrawn = false;

export class DemoFigure {
  plot = new Plot();
  #studies = new StudyClient();
  #title = make("h2", { class: "title" });
  #export = button("Export", () => this.#openExport());
  #sentence = make("p", { class: "sentence" });
  #notes = make("ul", { class: "notes" });
  #error = make("p", { class: "error", role: "alert", hidden: "" });
  #progress = make("progress", { "aria-label": "Working out the figure", hidden: "" });
  element = make("section", { class: "figure" });
  /** What Export opens on, where that is more than is drawn here.
   * @type {Record<string, string>} */
  exportedAs = {};
  /** @type {{ demos: Opened[], settings: Record<string, string | number> }} */
  #asked = { demos: [], settings: {} };

  /** @param {string} id The section's. */
  constructor(id) {
    this.element.id = id;
    const heading = make("div", { class: "heading" }, this.#title, this.#export);
    this.element.append(heading, this.#sentence, this.#notes, this.#error, this.#progress, this.plot.element);
    this.plot.onFault = (error) => this.#showError(error);
    this.plot.setDark(systemDark.matches);
    systemDark.addEventListener("change", () => this.plot.setDark(systemDark.matches));
  }

  /**
   * Resolves to whether it was drawn, and not refused or overtaken.
   * @param {Opened[]} demos
   * @param {Record<string, string | number>} settings
   */
  async show(demos, settings) {
    const asked = { demos, settings };
    this.#asked = asked;
    this.element.ariaBusy = "true";
    const began = performance.now();
    try {
      const source = { demos: demos.map(({ id }) => id), link: queryOf(demos, settings) };
      const result = await this.#studies.run(source, ({ fraction }) => {
        if (this.#asked !== asked) return;
        Object.assign(this.#progress, { value: fraction, hidden: performance.now() - began < PROGRESS_AFTER_MS });
      });
      if (!result || this.#asked !== asked) return false;
      const figure = new Figure(result.figure);
      await rehearse(figure);
      if (this.#asked !== asked) return void figure.free();
      this.#present(figure);
      return true;
    } catch (error) {
      if (this.#asked === asked) this.#showError(error);
      return false;
    }
  }

  /**
   * Stops its work and empties it, so that nothing of an earlier demo is left on show.
   * @param {string} [title] What it says while it waits.
   */
  clear(title = "") {
    this.#asked = { demos: [], settings: {} };
    this.#studies.release();
    this.plot.clear();
    this.#showWords(title, "", []);
    this.#export.hidden = this.plot.element.hidden = true;
    this.element.ariaBusy = "true";
  }

  /** @param {Figure} figure */
  #present(figure) {
    const { title, sentence, notes } = figure.words();
    this.#showWords(title, sentence, notes);
    this.#export.ariaLabel = `Export: ${title}`;
    this.#export.hidden = this.plot.element.hidden = false;
    this.plot.show(figure, sentence);
    this.element.ariaBusy = "false";
  }

  /**
   * @param {string} title
   * @param {string} sentence
   * @param {Note[]} notes
   */
  #showWords(title, sentence, notes) {
    this.#title.textContent = title;
    this.#title.hidden = !title;
    this.#sentence.textContent = sentence;
    this.#notes.replaceChildren(...notes.map(itemOf));
    this.#error.hidden = this.#progress.hidden = true;
  }

  /** @param {unknown} error */
  #showError(error) {
    this.clear();
    this.#tell(error);
    this.element.ariaBusy = "false";
  }

  /** @param {unknown} error */
  #tell(error) {
    this.#error.textContent = messageOf(error);
    this.#error.hidden = false;
  }

  async #openExport() {
    const { demos, settings } = this.#asked;
    this.#error.hidden = true;
    try {
      await (await loadExport()).openExport(demos, { ...settings, ...this.exportedAs }, this.#title.textContent ?? "");
    } catch (error) {
      this.#tell(error);
    }
  }
}

/**
 * Code is several times slower on its first run, so the first figure is rehearsed in miniature.
 * @param {Figure} figure
 */
async function rehearse(figure) {
  if (hasDrawn) return;
  hasDrawn = true;
  await nextTask();
  figure.draw(make("canvas"), 0, 1, false, false);
  await nextTask();
}

/**
 * An offer opens in another tab, since leaving this one would close the demo.
 * @param {Note} note
 */
function itemOf({ text, offer }) {
  if (!offer) return make("li", {}, text);
  const anchor = make("a", { href: new URL(`?${offer.link}`, SITE).href, target: "_blank" }, offer.label);
  return make("li", { class: "offer" }, text, " ", anchor);
}
