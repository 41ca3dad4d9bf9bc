// A figure with all that goes with it, for the explorer and the embed alike: its words, its
// chart, its progress or its error, its inspector and its table.

/** @import { Edit, StudyResult, Viewable, Zoom } from "../../types/internal.js" */
/** @import { Controls, Offer } from "../../wasm/bindings.js" */
import { controls as controlsOf, Figure, zoomed } from "../../wasm/bindings.js";
import { controlOf, edited, numberOf } from "../controls/links.js";
import { Selection } from "../controls/selection.js";
import { StudyClient } from "../engine/studies.js";
import { button, make, nextTask } from "../page/dom.js";
import { Grip } from "./grip.js";
import { Inspector } from "./inspector.js";
import { Plot } from "./plot.js";
import { addReadout } from "./readout.js";
import { TableView } from "./table-view.js";
import { Words } from "./words.js";
import { addZoom } from "./zoom.js";

/** Work this young is left to finish, so that the chart follows a drag instead of starving. */
const GRACE_MS = 60;
/** Quick work shows no progress, which would only flicker. */
const PROGRESS_AFTER_MS = 120;
const LARGE_FIGURE_BYTES = 80_000;
const FULL_FIGURE_BYTES = 15_000;
const FRAME_MS = 20;

let hasDrawn = false;

/**
 * The ends of a link's axes, as an edit would set them.
 * @param {Controls} [controls]
 */
function endsOf(controls) {
  /** @param {string} name */
  const end = (name) => [name, (controls && controlOf(controls, name)?.values[0]) || "default"];
  return Object.fromEntries(["min", "max", "y_min", "y_max"].map(end));
}

/** @param {Controls} [controls] */
const columnsOf = (controls) => controls && controlOf(controls, "columns")?.values[0];

export class FigureView {
  #studies = new StudyClient();
  #plot = new Plot();
  #progress = make("progress", { "aria-label": "Working out the figure", hidden: "" });
  #resetZoom = button("Reset zoom", () => this.#zoomOut(), { class: "button reset-zoom", hidden: "" });
  #words;
  #grip;
  #edit;
  #go;
  selection = new Selection();
  table = new TableView(this.#plot);
  inspector;
  /** The title, the sentence and the chart. */
  element = make("div", { class: "figure" });
  /** Called when there is something to see: a figure about to be drawn, or else a message.
   * @type {(isFigure: boolean) => void} */
  onShown = () => {};
  onDrawn = () => {};
  /** Called when a finished figure moves the selection. */
  onSelected = () => {};

  /** @type {Viewable | undefined} */
  #wanted;
  /** @type {{ source: Viewable, began: number, result?: StudyResult } | undefined} */
  #current;
  /** Those of the link on show. A recording has none.
   * @type {Controls | undefined} */
  #controls;
  #homeEnds = endsOf();
  /** The link's `columns` when a figure was last finished.
   * @type {string | undefined} */
  #provenColumns;
  #graceTimer = 0;
  #drawings = 0;
  /** 0 while none is open, and undefined until a new recording has said where it first differs.
   * @type {number | undefined} */
  #step = 0;

  /**
   * @param {"h1" | "h2" | "p"} titleTag
   * @param {Edit} edit Changes settings of the link on show.
   * @param {(link: string) => void} go Opens another link.
   */
  constructor(titleTag, edit, go) {
    this.#edit = edit;
    this.#go = go;
    this.#words = new Words(titleTag, go);
    this.inspector = new Inspector(this.#studies, this.#plot, (changes, options) => {
      if (this.#controls) return edit(changes, options);
      // A recording has no link to keep its step in.
      this.#step = Number(changes.step) || 0;
      this.#inspect();
    });
    const hideReadout = addReadout(this.#plot);
    this.#grip = new Grip(this.#plot, edit, this.selection.apart);
    addZoom(
      this.#plot,
      (zoom) => this.#zoomIn(zoom),
      () => this.#zoomOut(),
    );
    this.#plot.onDrawn = () => {
      hideReadout();
      this.#grip.place();
    };
    this.#plot.onFault = (error) => this.showError("This figure can't be drawn", error);
    this.#plot.element.hidden = this.table.element.hidden = true;
    this.#plot.element.append(this.#progress);
    const { title, sentence, error, checked, notes } = this.#words;
    const heading = make("div", { class: "heading" }, title, this.#resetZoom);
    this.element.append(heading, sentence, error, this.#plot.element, checked, notes);
  }

  /**
   * @param {Controls} controls
   * @param {Controls} [home] Those of the link whose zoom Reset returns to.
   */
  showLink(controls, home) {
    this.#controls = controls;
    const hasOtherAxis = home?.settings.some(
      ({ name, changesAxis, values }) => changesAxis && values[0] !== controlOf(controls, name)?.values[0],
    );
    this.#homeEnds = endsOf(hasOtherAxis ? undefined : home);
    this.#resetZoom.hidden = Object.entries(endsOf(controls)).every(([name, end]) => end === this.#homeEnds[name]);
    const haveNotesChanged = this.#words.setLink(controls);
    if (!this.#plot.figure) this.#words.title.textContent = controls.question;
    else if (haveNotesChanged) this.#words.show(this.#plot.figure);
    this.#want(controls.studyLink);
    this.selection.follow(controls);
    this.#step = numberOf(controls, "step") ?? 0;
    this.#inspect();
  }

  /**
   * @param {number} checked The `id` of some checked files.
   * @param {number} file Its place in their report.
   */
  showRecording(checked, file) {
    this.#controls = this.#step = undefined;
    this.#words.setLink();
    this.#resetZoom.hidden = true;
    this.#want({ checked, file });
  }

  /**
   * Puts a message in the chart's place, with its fix if it has one.
   * @param {string} title
   * @param {unknown} error
   * @param {() => void} [retry] It is offered if a file failed to load.
   */
  showError(title, error, retry) {
    this.release();
    this.#words.showError(title, error, retry);
    this.#resetZoom.hidden = true;
    this.onShown(false);
  }

  /** The words of the figure on show, if there is one. */
  get words() {
    return this.#plot.use((figure) => figure.words());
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
    this.table.refreshAdvice();
    this.inspector.clear();
    this.#plot.element.hidden = this.table.element.hidden = true;
    this.#setBusy(false);
  }

  /** @param {Zoom} zoom */
  #zoomIn(zoom) {
    const { x, y } = zoom;
    if (!this.#controls) return this.#zoomRecording(zoom);
    let link = this.#controls.typedLink;
    if (x) link = zoomed(link, x[0], x[1]);
    if (y && y[0] < y[1]) link = edited(link, { y_min: `${y[0]}`, y_max: `${y[1]}` }, { nearest: true });
    this.#go(link);
  }

  #zoomOut() {
    if (this.#resetZoom.hidden) return;
    if (this.#controls) this.#edit(this.#homeEnds);
    else this.#zoomRecording();
  }

  /** @param {Zoom} [zoom] */
  #zoomRecording(zoom) {
    if (typeof this.#wanted !== "object" || Object.values(zoom ?? {}).some(([from, to]) => from >= to)) return;
    this.#resetZoom.hidden = !zoom;
    this.#want({ ...this.#wanted, zoom: zoom && { ...this.#wanted.zoom, ...zoom } });
  }

  /** @param {Viewable} source */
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
    /** @type {{ source: Viewable, began: number, result?: StudyResult }} */
    const run = { source, began: performance.now() };
    this.#current = run;
    this.inspector.suspend();
    try {
      run.result = await this.#studies.run(source, ({ fraction, preview }) => {
        if (this.#current !== run) return;
        if (preview) {
          this.#draw(preview, true).catch((error) => this.showError("This figure can't be drawn", error));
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
      if (this.#wanted === source) {
        if (this.#dropLostColumns(error)) return;
        const title = this.#controls ? "This link can't be drawn" : "This file can't be read";
        return this.showError(title, error, () => this.#want(source));
      }
    }
    if (this.#wanted !== source) return void this.#run();
    this.#setBusy(false);
    this.#provenColumns = columnsOf(this.#controls);
    this.element.dataset.matches = `${run.result?.matches ?? ""}`;
    this.#step ??= run.result?.firstStep ?? 0;
    const selected = this.selection.index;
    if (this.#controls) this.selection.preferProof(run.result?.runs ?? []);
    if (selected !== this.selection.index) this.onSelected();
    this.#inspect();
  }

  /**
   * An edit can take a chosen column out of the table, which is known only once there is a table.
   * Returns whether the error was that, and is being mended.
   * @param {unknown} error
   */
  #dropLostColumns(error) {
    const { fix } = /** @type {{ fix?: Offer }} */ (error);
    const asked = columnsOf(this.#controls);
    if (!fix || !asked || asked !== this.#provenColumns) return false;
    const columns = columnsOf(controlsOf(fix.link)) ?? "";
    if (columns !== asked) this.#edit({ columns }, { amends: true });
    return columns !== asked;
  }

  /** @param {Uint8Array} bytes */
  async #draw(bytes, isPreview = false) {
    const figure = new Figure(bytes);
    const run = this.#current;
    const y = typeof run?.source === "object" && run.source.zoom?.y;
    if (y) figure.zoomY(y[0], y[1]);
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
    this.#plot.element.hidden = this.table.element.hidden = false;
    this.onShown(true);
    this.#plot.show(figure, this.#words.show(figure));
    this.table.refreshAdvice(isPreview);
    // A table costs more than a chart, so a preview gets one only if it stays.
    if (isPreview) await nextTask(PROGRESS_AFTER_MS);
    else await nextTask(isLarge ? FRAME_MS : 0);
    if (turn !== this.#drawings) return;
    this.table.refresh();
    this.onDrawn();
  }

  #inspect() {
    const series = this.#controls ? this.selection.index : 0;
    if (this.#controls) this.#grip.update(this.#controls, series);
    const runs = this.#current?.source === this.#wanted && this.#current?.result?.runs;
    if (runs) this.inspector.show(runs, series, this.#step ?? 0);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.element.setAttribute("aria-busy", `${busy}`);
    if (!busy) this.#progress.hidden = true;
  }
}
