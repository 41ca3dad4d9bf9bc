// A figure with all that goes with it, for the explorer and the embed alike: its words, its
// chart, its progress or its error, its inspector and its table.

/** @import { Edit, Source, StudyResult } from "../../types/internal.js" */
/** @import { Controls, Note, Offer } from "../../wasm/bindings.js" */
import { Figure } from "../../wasm/bindings.js";
import { numberOf } from "../controls/links.js";
import { messageOf } from "../engine/errors.js";
import { StudyClient } from "../engine/studies.js";
import { button, make, nextTask } from "../page/dom.js";
import { addHandle, addZoom } from "./dragging.js";
import { Inspector } from "./inspector.js";
import { Plot } from "./plot.js";
import { addReadout } from "./readout.js";
import { TableView } from "./table-view.js";

/** Work this young is left to finish, so that the chart follows a drag instead of starving. */
const GRACE_MS = 60;
/** Quick work shows no progress, which would only flicker. */
const PROGRESS_AFTER_MS = 120;
const LARGE_FIGURE_BYTES = 80_000;
const FULL_FIGURE_BYTES = 15_000;
const FRAME_MS = 20;

let hasDrawn = false;

export class FigureView {
  #studies = new StudyClient();
  #plot = new Plot();
  #title;
  #sentence = make("p", { class: "sentence" });
  #notes = make("ul", { class: "notes" });
  #error = make("div", { class: "error", role: "alert", hidden: "" });
  #progress = make("progress", { "aria-label": "Working out the figure", hidden: "" });
  #resetZoom;
  #go;
  table = new TableView(this.#plot);
  inspector;
  /** The title, the sentence and the chart. */
  element = make("div", { class: "figure" });
  /** Called when there is something to see: a figure about to be drawn, or else a message.
   * @type {(isFigure: boolean) => void} */
  onShown = () => {};

  /** @type {Source | undefined} */
  #wanted;
  /** @type {{ source: Source, began: number, result?: StudyResult } | undefined} */
  #current;
  #graceTimer = 0;
  #drawings = 0;
  /** @type {Note[]} */
  #warnings = [];
  #position = { focus: 0, step: 0 };

  /**
   * @param {"h1" | "p"} titleTag
   * @param {Edit} edit Changes settings of the link on show.
   * @param {(link: string) => void} go Opens another link.
   */
  constructor(titleTag, edit, go) {
    this.#go = go;
    this.#title = make(titleTag, { class: "title" });
    this.#resetZoom = button("Reset zoom", () => edit({ min: "default", max: "default" }), {
      class: "button reset-zoom",
      hidden: "",
    });
    this.inspector = new Inspector(this.#studies, this.#plot, (changes, options) => {
      // A recording has no link to keep its step in.
      if (typeof this.#wanted === "string") edit(changes, options);
      else this.#inspect(0, Number(changes.step) || 0);
    });
    const hideReadout = addReadout(this.#plot);
    const placeHandle = addHandle(this.#plot, edit);
    addZoom(this.#plot, edit);
    this.#plot.onDrawn = () => {
      hideReadout();
      placeHandle();
    };
    this.#plot.onFault = (error) => this.showError("This figure can't be drawn", error);
    this.#plot.element.hidden = this.table.element.hidden = true;
    this.#plot.element.append(this.#progress);
    this.element.append(
      make("div", { class: "heading" }, this.#title, this.#resetZoom),
      this.#sentence,
      this.#error,
      this.#plot.element,
      this.#notes,
    );
  }

  /** @param {Controls} controls */
  showLink(controls) {
    const warningsChanged = JSON.stringify(this.#warnings) !== JSON.stringify(controls.warnings);
    this.#warnings = controls.warnings;
    this.#resetZoom.hidden = [numberOf(controls, "min"), numberOf(controls, "max")].every((end) => end === undefined);
    if (!this.#plot.figure) this.#title.textContent = controls.question;
    else if (warningsChanged) this.#showWords(this.#plot.figure);
    this.#want(controls.studyLink);
    this.#inspect((numberOf(controls, "focus") ?? 1) - 1, numberOf(controls, "step") ?? 0);
  }

  /**
   * @param {Uint8Array} bytes
   * @param {number} tolerance
   */
  showRecording(bytes, tolerance) {
    this.#warnings = [];
    this.#resetZoom.hidden = true;
    this.#want({ bytes, tolerance });
  }

  /**
   * Puts a message in the chart's place, with its fix if it has one.
   * @param {string} title
   * @param {unknown} error
   */
  showError(title, error) {
    this.release();
    const { fix } = /** @type {{ fix?: Offer }} */ (error);
    this.#title.textContent = title;
    this.#sentence.textContent = "";
    this.#notes.replaceChildren();
    this.#error.replaceChildren(make("p", {}, messageOf(error)), ...(fix ? [this.#offer(fix)] : []));
    this.#error.hidden = false;
    this.#resetZoom.hidden = true;
    this.onShown(false);
  }

  /** @param {boolean} dark */
  setDark(dark) {
    this.#plot.setDark(dark);
    this.inspector.setDark(dark);
  }

  /** Stops all work and frees all memory. The view can be used again. */
  release() {
    clearTimeout(this.#graceTimer);
    this.#wanted = this.#current = undefined;
    this.#studies.release();
    this.#plot.clear();
    this.inspector.clear();
    this.#plot.element.hidden = this.table.element.hidden = true;
    this.#setBusy(false);
  }

  /** @param {Source} source */
  #want(source) {
    if (source === this.#wanted) return;
    this.#wanted = source;
    this.#setBusy(true);
    clearTimeout(this.#graceTimer);
    const grace = this.#current && !this.#current.result ? this.#current.began + GRACE_MS - performance.now() : 0;
    if (grace > 0) this.#graceTimer = window.setTimeout(() => this.#run(), grace);
    else this.#run();
  }

  async #run() {
    clearTimeout(this.#graceTimer);
    if (this.#wanted === undefined) return;
    const source = this.#wanted;
    /** @type {{ source: Source, began: number, result?: StudyResult }} */
    const run = { source, began: performance.now() };
    this.#current = run;
    this.inspector.suspend();
    try {
      run.result = await this.#studies.run(source, ({ fraction, preview }) => {
        if (this.#current !== run) return;
        if (preview) {
          this.#draw(preview).catch((error) => this.showError("This figure can't be drawn", error));
          // The rest can wait: from here on a new link cancels this one at once.
          run.began -= GRACE_MS;
          if (this.#wanted !== source) return void this.#run();
        }
        this.#progress.value = fraction;
        this.#progress.hidden = performance.now() - run.began < PROGRESS_AFTER_MS;
        this.#plot.element.hidden = false;
      });
      if (!run.result || this.#current !== run) return;
      await this.#draw(run.result.figure);
      if (this.#current !== run) return;
    } catch (error) {
      if (this.#current !== run) return;
      if (this.#wanted === source)
        this.showError(typeof source === "string" ? "This link can't be drawn" : "This file can't be read", error);
    }
    if (this.#wanted !== source) return void this.#run();
    this.#setBusy(false);
    this.element.dataset.matches = `${run.result?.matches ?? ""}`;
    if (typeof source !== "string") this.#position = { focus: 0, step: run.result?.firstStep ?? 0 };
    this.#inspect(this.#position.focus, this.#position.step);
  }

  /** @param {Uint8Array} bytes */
  async #draw(bytes) {
    const figure = new Figure(bytes);
    const run = this.#current;
    const turn = ++this.#drawings;
    // A large figure is read, drawn and tabled in a frame each, so that the page stays responsive.
    const isLarge = bytes.length > LARGE_FIGURE_BYTES;
    if (isLarge) await nextTask();
    // Code is several times slower on its first run, so a full figure is first rehearsed in miniature.
    if (!hasDrawn && bytes.length > FULL_FIGURE_BYTES) {
      figure.draw(make("canvas"), 0, 1, false, false);
      await nextTask(FRAME_MS);
    }
    hasDrawn = true;
    if (run !== this.#current || turn !== this.#drawings) return figure.free();
    this.#error.hidden = true;
    this.#plot.element.hidden = this.table.element.hidden = false;
    this.onShown(true);
    this.#plot.show(figure, this.#showWords(figure));
    await nextTask(isLarge ? FRAME_MS : 0);
    if (turn === this.#drawings) this.table.refresh();
  }

  /** @param {Figure} figure */
  #showWords(figure) {
    const { title, sentence, notes } = figure.words();
    this.#title.textContent = title;
    this.#sentence.textContent = sentence;
    /** @param {Note} note */
    const item = ({ text, offer }) => make("li", {}, text, ...(offer ? [" ", this.#offer(offer)] : []));
    this.#notes.replaceChildren(...[...this.#warnings, ...notes].map(item));
    return sentence;
  }

  /** @param {Offer} offer */
  #offer({ label, link }) {
    return button(label, () => this.#go(link));
  }

  /**
   * @param {number} focus
   * @param {number} step
   */
  #inspect(focus, step) {
    this.#position = { focus, step };
    const runs = this.#current?.source === this.#wanted && this.#current?.result?.runs;
    if (runs) this.inspector.show(runs, focus, step);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.element.setAttribute("aria-busy", `${busy}`);
    if (!busy) this.#progress.hidden = true;
  }
}
