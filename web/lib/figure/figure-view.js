// A figure with all that goes with it, on every page and from every source: its words, its chart,
// its progress or its error, its motion, its inspector and its table.

/** @import { Edit, HeldFile, Source, StudyResult } from "../../types/internal.js" */
/** @import { Controls, Offer, Words as FigureWords } from "../../wasm/explorer.js" */
/** @import { Failure } from "./words.js" */
import { controls as controlsOf, Figure, fileControls, studyLink } from "../../wasm/explorer.js";
import { controlOf, edited, numberOf, zoomedIn, zoomReset } from "../controls/links.js";
import { Selection } from "../controls/selection.js";
import { Client } from "../engine/client.js";
import { button, make, nextTask } from "../page/dom.js";
import { COURSE, EditorOffer, MAP } from "./editor-offer.js";
import { Grip } from "./grip.js";
import { Inspector } from "./inspector.js";
import { Motion } from "./motion.js";
import { Plot } from "./plot.js";
import { addReadout } from "./readout.js";
import { Schedule } from "./schedule.js";
import { SteeringOffer } from "./steering-offer.js";
import { TableView } from "./table-view.js";
import { Words } from "./words.js";
import { addZoom } from "./zoom.js";

const LARGE_FIGURE_BYTES = 80_000;
const FULL_FIGURE_BYTES = 25_000;
const FRAME_MS = 20;
/** A table costs more than a chart, so a preview gets one only if it stays for this long. */
const PREVIEW_TABLE_MS = 120;

/**
 * All that a view shows. An empty state shows nothing.
 * @typedef {object} State
 * @property {{ controls: Controls, files: HeldFile[], home?: Controls }} [asked] The query and its files.
 * @property {number} [progress] The share of slow work that is done.
 * @property {boolean} [isStopped] The reader has stopped slow work, and is left with its preview.
 * @property {Drawn} [drawn] The latest figure, which may be a preview or that of an earlier query.
 * @property {Drawn} [tabled] The figure in the table, which follows the chart by a task or a frame.
 * @property {StudyResult} [result] The asked query's study, once its figure is drawn and tabled.
 * @property {boolean} [isSteering] The reader's own hops have the chart's place, where the figure offers them.
 * @property {Failure} [failure] Why there is no figure.
 */

/** @typedef {{ figure: Figure, words: FigureWords, isPreview: boolean, matches?: boolean | null }} Drawn */

let hasDrawn = false;

/** @param {State} state */
const columnsOf = ({ asked }) => asked && controlOf(asked.controls, "columns")?.values[0];

export class FigureView {
  #client = new Client();
  #schedule = new Schedule(this.#client, {
    progress: (progress) => this.#update({ progress }),
    draw: (bytes, result, isCurrent) => this.#draw(bytes, result, isCurrent),
    finish: (result) => this.#finish(result),
    fail: (error) => this.#fail(error),
  });
  /** @type {State} */
  #state = {};
  #latestDrawing = 0;
  /** The query's `columns` when a figure was last finished.
   * @type {string | undefined} */
  #provenColumns;

  #progress = make("progress", { "aria-label": "Working out the figure" });
  #resetZoom = button("Reset zoom", () => this.#zoomOut());
  #stop = button("Stop", () => this.#stopOrGoOn());
  #words;
  #grip;
  #edit;
  #titles;
  #steering = new SteeringOffer((isSteering) => this.#update({ isSteering }));
  plot = new Plot();
  motion = new Motion(this.plot);
  selection = new Selection();
  table = new TableView(this.plot);
  inspector;
  #editors;
  /** Whether the reader may change a setting in the figure itself.
   * @type {(setting: string) => boolean} */
  isAllowed = () => true;
  /** The buttons beside a figure's title, to which a page may add its own. */
  actions = make("div", { class: "row actions" }, this.#stop, this.#resetZoom);
  /** The motion's controls, and the buttons that go further. */
  bar = make("div", { class: "row bar" });
  /** Room for a page to put the inspector in. */
  underPlot = make("div");
  /** The title, the sentence, the chart and the notes. A page places the table and the inspector. */
  element = make("div", { class: "figure" });
  /** Whether a figure's motion starts without being asked.
   * @type {(words: FigureWords) => boolean} */
  playsByItself = () => false;
  /** Called when there is something to see: a figure about to be drawn, or else a message.
   * @type {(isFigure: boolean) => void} */
  onShown = () => {};
  /** Called when a figure has been drawn and tabled. */
  onDrawn = () => {};
  /** Called when a finished figure moves the selection. */
  onSelected = () => {};

  /**
   * @param {object} options
   * @param {"h1" | "h2" | "p"} options.titleTag
   * @param {(query: string) => void} [options.go] Opens another query. Without it, the view keeps its own.
   * @param {Edit} [options.edit] Changes settings of the query on show. Without it, the result goes to `go`.
   * @param {string} [options.waitingTitle] The title before the first figure, where the query has no question.
   * @param {string} [options.failureTitle] The title over a refusal.
   * @param {boolean} [options.hasReadout] Whether the pointer and the keys read values off the chart.
   * @param {boolean} [options.hasZoom] Whether a drag zooms the chart.
   */
  constructor({
    titleTag,
    go = (query) => this.showFiles(query, this.#state.asked?.files ?? []),
    edit = (changes, options) => go(edited(this.#query, changes, options, this.#kind)),
    waitingTitle = "",
    failureTitle = "This link can't be drawn",
    hasReadout = true,
    hasZoom = true,
  }) {
    this.#edit = edit;
    this.#titles = { waitingTitle, failureTitle };
    this.#words = new Words(titleTag, go);
    this.inspector = new Inspector(this.#client, this.plot, edit, () => this.motion.seconds);
    if (hasReadout) addReadout(this.plot);
    this.#grip = new Grip(this.plot, edit, this.selection.apart);
    const parts = { plot: this.plot, sentence: this.#words.sentence, edit, go, selection: this.selection };
    this.#editors = [COURSE, MAP].map((kind) => new EditorOffer(kind, parts));
    if (hasZoom) {
      addZoom(
        this.plot,
        (zoom) => go(zoomedIn(this.#query, zoom, this.#kind)),
        () => this.#zoomOut(),
      );
    } else this.#resetZoom.remove();
    this.plot.onFault = (error) => this.showError("This figure can't be drawn", error);
    this.plot.element.append(this.#progress);
    const { title, sentence, error, details, formulas, checked, notes } = this.#words;
    const heading = make("div", { class: "heading" }, title, this.actions);
    this.bar.append(this.motion.element, this.#steering.opener, this.inspector.opener);
    this.element.append(
      heading,
      sentence,
      error,
      ...this.#editors.map(({ element }) => element),
      this.plot.element,
      this.bar,
      this.underPlot,
      this.#steering.element,
    );
    this.element.append(details, notes, formulas, checked);
    this.#render({});
  }

  /** The folded box of its formulas, which a page may open. */
  get formulas() {
    return this.#words.formulas;
  }

  /** What the page adds to an error, by the error's name. */
  get remedies() {
    return this.#words.remedies;
  }

  /** The links to other views of the same thing, which a page may place. */
  get related() {
    return this.#words.related;
  }

  /** The words of the figure on show, if there is one. */
  get words() {
    return this.#state.drawn?.words;
  }

  /** The controls and the files of the query on show, if there is one. */
  get asked() {
    return this.#state.asked;
  }

  /** Whether there is no figure only because its map is not at hand. */
  get lacksItsMap() {
    return /** @type {Error | undefined} */ (this.#state.failure?.error)?.name === "MissingMap";
  }

  get #query() {
    return this.asked?.controls.typedLink ?? "";
  }

  get #kind() {
    return this.asked?.files[0]?.kind;
  }

  /**
   * Shows a query's figure. It resolves to the study, or to nothing if that is refused or overtaken.
   * @param {Controls} controls
   * @param {object} [options]
   * @param {HeldFile[]} [options.files]
   * @param {Controls} [options.home] The controls of the query whose zoom Reset returns to.
   */
  show(controls, { files = [], home } = {}) {
    const finished = this.#want({ query: controls.studyLink, files });
    this.selection.follow(controls);
    this.#update({ asked: { controls, files, home } });
    return finished;
  }

  /**
   * Sets the Worker going on a link, while the page works out the controls that it then gives to `show`.
   * @param {string} link
   */
  anticipate(link) {
    this.#want({ query: studyLink(link), files: [] });
  }

  /**
   * Shows a figure of files. It resolves to the study, or to nothing if that is refused or overtaken.
   * @param {string} query
   * @param {HeldFile[]} files
   */
  async showFiles(query, files) {
    try {
      return this.show(fileControls(query, files[0].kind), { files });
    } catch (error) {
      this.showError(this.#titles.failureTitle, error);
    }
  }

  /**
   * Puts a message in the chart's place, with its fix if it has one.
   * @param {string} title
   * @param {unknown} error
   * @param {() => void} [retry] It is offered if a file failed to load.
   */
  showError(title, error, retry) {
    this.#reset({ failure: { title, error, retry } });
  }

  /** Stops all work, frees all memory and shows nothing. The view can be used again. */
  release() {
    this.#reset({});
  }

  /** @param {boolean} dark */
  setDark(dark) {
    this.plot.setDark(dark);
    this.inspector.setDark(dark);
    this.#steering.setDark(dark);
  }

  /**
   * Readies the view for a figure that has nothing to do with the last.
   * @param {boolean} [isSteering] Whether it should open on the reader's own hops.
   */
  startAfresh(isSteering = false) {
    this.selection.unsettle();
    this.motion.rewind();
    this.#state = { ...this.#state, isSteering };
  }

  /** @param {Source} source */
  #want(source) {
    if (!this.#schedule.wants(source)) {
      this.#state = { ...this.#state, result: undefined, failure: undefined, isStopped: false };
      this.plot.awaitAnother();
    }
    return this.#schedule.want(source);
  }

  #stopOrGoOn() {
    const { asked, isStopped } = this.#state;
    if (isStopped && asked) return this.show(asked.controls, asked);
    this.#schedule.stop();
    this.#update({ isStopped: true, progress: undefined });
  }

  #zoomOut() {
    const changes = this.asked && zoomReset(this.asked.controls, this.asked.home);
    if (changes) this.#edit(changes);
  }

  /**
   * A large figure is read, drawn and tabled in a frame each, so that the page stays responsive.
   * @param {Uint8Array} bytes
   * @param {StudyResult | undefined} result A preview has none.
   * @param {() => boolean} isCurrent
   */
  async #draw(bytes, result, isCurrent) {
    const figure = new Figure(bytes);
    const turn = ++this.#latestDrawing;
    const isLarge = bytes.length > LARGE_FIGURE_BYTES;
    if (isLarge) await nextTask();
    // Code is several times slower on its first run, so a full figure is first rehearsed in miniature.
    if (!hasDrawn && bytes.length > FULL_FIGURE_BYTES) {
      const canvas = make("canvas");
      figure.layOut(canvas, 0, 1, false, false);
      figure.paint(canvas);
      await nextTask(FRAME_MS);
    }
    hasDrawn = true;
    if (!isCurrent() || turn !== this.#latestDrawing) return figure.free();
    const drawn = { figure, words: figure.words(), isPreview: !result, matches: result?.matches };
    this.#update({ drawn });
    await nextTask(result ? Number(isLarge) * FRAME_MS : PREVIEW_TABLE_MS);
    if (drawn === this.#state.drawn) this.#update({ tabled: drawn });
  }

  /** @param {StudyResult} result */
  #finish(result) {
    this.#provenColumns = columnsOf(this.#state);
    const selected = this.selection.index;
    this.selection.preferProof(result.runs);
    this.#update({ result, progress: undefined });
    if (selected !== this.selection.index) this.onSelected();
  }

  /**
   * Shows a refusal, unless it is for a chosen column that an edit has taken out of the table. Then it
   * drops the column: which ones there are is known only once there is a table.
   * @param {unknown} error
   */
  #fail(error) {
    const { asked } = this.#state;
    const { fix } = /** @type {{ fix?: Offer }} */ (error);
    const columns = columnsOf(this.#state);
    const wereProven = columns && columns === this.#provenColumns;
    const left = fix && wereProven ? (controlOf(controlsOf(fix.link), "columns")?.values[0] ?? "") : columns;
    if (left !== columns) this.#edit({ columns: `${left}` }, { amends: true });
    else this.showError(this.#titles.failureTitle, error, () => asked && this.show(asked.controls, asked));
  }

  /** @param {State} state */
  #reset(state) {
    this.#schedule.stop();
    this.#update(state, { isSteering: this.#state.isSteering });
  }

  /**
   * @param {State} changes
   * @param {State} [kept]
   */
  #update(changes, kept = this.#state) {
    const before = this.#state;
    this.#state = { ...kept, ...changes };
    this.#render(before);
  }

  /** @param {State} before The state that is on show, so that costly parts are redone only as they change. */
  #render(before) {
    const state = this.#state;
    const { asked, progress, drawn, tabled, result, failure } = state;
    /** @param {(keyof State)[]} names */
    const changed = (...names) => names.some((name) => state[name] !== before[name]);

    this.element.ariaBusy = asked || failure ? `${!result && !failure && !state.isStopped}` : null;
    this.element.dataset.matches = `${drawn?.matches ?? ""}`;
    Object.assign(this.#progress, { hidden: progress === undefined, value: progress ?? 0 });
    // A view that doesn't apply has only its sentence.
    const hasPanels = Boolean(drawn?.words.panels.length);
    const isSteering = Boolean(state.isSteering && drawn?.words.canSteer);
    this.plot.element.hidden = isSteering || (!hasPanels && progress === undefined);
    this.bar.hidden = isSteering;
    this.element.classList.toggle("steered", isSteering);
    this.element.classList.toggle("without-panels", Boolean(drawn) && !hasPanels);
    // What moves is in the first panel, and the foot of several, or of a map, would be far from it.
    const isTall = drawn && (drawn.words.panels.length > 1 || asked?.controls.camera);
    const barsPlace = isTall ? this.#editors[0].element : this.underPlot;
    if (this.bar.nextSibling !== barsPlace) barsPlace.before(this.bar);
    this.#steering.update(
      drawn?.words.canSteer ? asked?.controls.studyLink : undefined,
      this.selection.index,
      isSteering,
    );
    this.table.element.hidden = !hasPanels;
    // Nothing else takes long enough to need it.
    this.#stop.hidden = !(asked?.controls.view === "survey" && drawn?.isPreview);
    this.#stop.textContent = state.isStopped ? "Stopped: start again" : "Stop";
    this.#resetZoom.hidden = !(asked && zoomReset(asked.controls, asked.home));
    this.actions.hidden = !drawn || !this.actions.querySelector(":not([hidden])");
    if (changed("asked", "drawn", "failure") || !asked)
      this.#words.show({ ...asked, words: drawn?.words, failure, waitingTitle: this.#titles.waitingTitle });
    if (changed("drawn", "failure") && (drawn || failure)) this.onShown(!failure);

    const step = (asked && numberOf(asked.controls, "step")) ?? 0;
    const moving = step === 0 && !isSteering ? drawn?.words : undefined;
    if (changed("drawn")) this.plot.drawing = undefined;
    // The figure of another link is not turned by this one's camera.
    if (changed("drawn") || (changed("asked") && before.asked?.controls.studyLink === asked?.controls.studyLink))
      this.plot.look(asked?.controls.camera ?? "");
    // While a figure is awaited the last one stays as it is, and must not use up a fresh start.
    if (changed("drawn", "isSteering") || (changed("asked") && result))
      this.motion.update(moving?.motion, Boolean(moving && this.playsByItself(moving)));
    if (changed("drawn")) {
      if (drawn) this.plot.show(drawn.figure, drawn.words.sentence, this.motion.seconds);
      else this.plot.clear();
      // A fault in drawing has put its own state on show.
      if (state !== this.#state) return;
      this.table.refreshAdvice(drawn?.isPreview);
    }
    if (changed("tabled") && tabled) {
      this.table.refresh();
      this.onDrawn();
    }

    if (changed("asked", "result") || !asked)
      for (const editor of this.#editors) editor.update(asked?.controls, this.isAllowed);
    if (!asked) this.inspector.clear();
    else if (changed("asked", "result")) {
      this.#grip.update(asked.controls, this.selection.index);
      if (result) this.inspector.show(result.runs, this.selection.index, step);
      else this.inspector.suspend();
    }
  }
}
