// What is written round a chart: its title, its sentence, its details, formulas and notes, or else why there is none.

/** @import { HeldFile } from "../../types/internal.js" */
/** @import { Controls, Words as FigureWords, Formula, Note, Offer } from "../../wasm/explorer.js" */
import { messageOf } from "../engine/errors.js";
import { button, make } from "../page/dom.js";
import { lateModule } from "../page/loading.js";
import { SITE } from "../page/site.js";

const loadFormulas = lateModule(new URL("./formulas.js", import.meta.url), () => import("./formulas.js"));

/** These are no fault of the link.
 * @type {Record<string, string | undefined>} */
const TITLES_OF_ERRORS = { LoadError: "Part of Hangtime failed to load", MissingMap: "This link needs its map" };

/**
 * @typedef {object} Failure
 * @property {string} title It gives way where the fault is a file that is lacking.
 * @property {unknown} error
 * @property {() => void} [retry] It is offered if a file failed to load.
 */

export class Words {
  title;
  sentence = make("p", { class: "sentence" });
  details = make("ul", { class: "details", "aria-label": "Details" });
  notes = make("ul", { class: "notes" });
  related = make("div", { class: "row quiet related" });
  #formulaList = make("div");
  formulas = make("details", { class: "formulas", hidden: "" }, make("summary", {}, "Formula"), this.#formulaList);
  #formulasOnShow = "[]";
  checked = make("p", { class: "hint checked" });
  error = make("div", { class: "error", role: "alert" });
  /** What a page adds to an error, by the error's name.
   * @type {Map<string | undefined, HTMLElement>} */
  remedies = new Map();
  /** Every note that makes an offer, with the latest link's first.
   * @type {Note[]} */
  #offering = [];
  #notesOnShow = "";
  /** @type {Failure | undefined} */
  #failure;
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
   * @param {object} parts
   * @param {Controls} [parts.controls] The query's own notes are among them, which its study may not have seen.
   * @param {HeldFile[]} [parts.files]
   * @param {FigureWords} [parts.words]
   * @param {Failure} [parts.failure]
   * @param {string} [parts.waitingTitle]
   */
  show({ controls, files = [], words, failure, waitingTitle = "" }) {
    const { name, fix } = /** @type {{ name?: string, fix?: Offer }} */ (failure?.error ?? {});
    const isLoadError = name === "LoadError";
    const title = failure?.title ?? words?.title ?? (controls?.question || waitingTitle);
    this.title.textContent = TITLES_OF_ERRORS[name ?? ""] ?? title;
    this.title.hidden = !this.title.textContent || Boolean(words?.hidesTitle);
    this.sentence.textContent = words?.subtitle ?? "";
    this.details.replaceChildren(...(words?.details ?? []).map((detail) => make("li", {}, detail)));
    this.#showFormulas(words?.formulas ?? []);
    this.#showRelated(words?.related ?? []);
    this.checked.textContent = controls?.checked ?? "";

    const { warnings = [], offering = [] } = controls ?? {};
    this.#offering = [...warnings, ...offering, ...(words?.notes ?? [])];
    this.#showNotes(words ? [...warnings, ...words.notes] : [], files.length > 0);

    this.error.hidden = !failure;
    if (failure && failure !== this.#failure) {
      this.error.replaceChildren(make("p", {}, messageOf(failure.error)), this.remedies.get(name) ?? "");
      if (fix) this.error.append(button(fix.label, () => this.#go(fix.link)));
      if (isLoadError && failure.retry) this.error.append(button("Try again", failure.retry));
    }
    this.#failure = failure;
  }

  /** @param {Offer[]} offers */
  #showRelated(offers) {
    const anchors = offers.map(({ label, link }) =>
      make("a", { class: "button", href: `?${link}`, "data-link": "" }, label),
    );
    this.related.replaceChildren(...anchors);
  }

  /** @param {Formula[]} formulas */
  async #showFormulas(formulas) {
    const written = JSON.stringify(formulas);
    if (written === this.#formulasOnShow) return;
    this.#formulasOnShow = written;
    this.formulas.hidden = formulas.length === 0;
    if (this.formulas.hidden) return this.#formulaList.replaceChildren();
    try {
      const { showFormulas } = await loadFormulas();
      if (written === this.#formulasOnShow) showFormulas(this.#formulaList, formulas);
    } catch (error) {
      this.#formulaList.replaceChildren(make("p", { class: "problem" }, messageOf(error)));
    }
  }

  /**
   * Notes that read as before are left alone, so that their buttons keep the focus.
   * @param {Note[]} notes
   * @param {boolean} isOfFiles
   */
  #showNotes(notes, isOfFiles) {
    const items = notes.map((note) => this.#item(note, isOfFiles));
    const written = items.map((item) => item.outerHTML).join();
    if (written !== this.#notesOnShow) this.notes.replaceChildren(...items);
    this.#notesOnShow = written;
  }

  /**
   * @param {Note} note
   * @param {boolean} isOfFiles Then an offer opens in another tab, since leaving this one would close the files.
   */
  #item({ text, offer }, isOfFiles) {
    if (!offer) return make("li", {}, text);
    if (isOfFiles) {
      const anchor = make("a", { href: new URL(`?${offer.link}`, SITE).href, target: "_blank" }, offer.label);
      return make("li", { class: "offer" }, text, " ", anchor);
    }
    // The link may have changed since, in ways that leave the figure as it is.
    const take = () => this.#go((this.#offering.find((note) => note.text === text)?.offer ?? offer).link);
    return make("li", {}, text, " ", button(offer.label, take));
  }
}
