// The step inspector: its bar, and asking for the step that it is on.

/** @import { Run, StepReport } from "../../wasm/explorer.js" */
/** @import { Edit, EditOptions } from "../../types/internal.js" */
/** @import { Client } from "../engine/client.js" */
import { Figure } from "../../wasm/explorer.js";
import { Gestures } from "../controls/gestures.js";
import { messageOf } from "../engine/errors.js";
import { button, download, iconButton, make, setOptions } from "../page/dom.js";
import { lateModule } from "../page/loading.js";
import { Plot } from "./plot.js";

const loadStages = lateModule(new URL("./stages.js", import.meta.url), () => import("./stages.js"));

export class Inspector {
  /** It opens the inspector. It is not in the inspector's own element, and is for a page to place. */
  opener = button("Inspect", () => this.#open(), {
    class: "button inspect",
    title: "See what the game does on each step",
    hidden: "",
  });
  #scrubber = make("input", { type: "range", min: "1", "aria-label": "Step" });
  #count = make("span", { class: "count" });
  #series = make("select", { "aria-label": "Series to inspect" });
  #story = make("p", { class: "story", "aria-live": "polite" });
  #stages = make("div", { class: "stages" });
  #diagram = new Plot();
  #detail = make("div", { class: "step", hidden: "" }, this.#stages, this.#diagram.element);
  #problem = make("span", { class: "problem", role: "alert" });
  #downloadProof = button("", () => this.#download("json", () => Math.max(0, this.#proof)));
  #downloadJson = button("", () => this.#download("json", () => this.#focus));
  /** The buttons that act on an open step, to which a page may add its own. */
  stepButtons = make(
    "div",
    { class: "row quiet" },
    button("Close the inspector", () => this.#close()),
  );
  /** The run's downloads, for the page to put below its answer. */
  downloads = make("div", { class: "row quiet", hidden: "" });
  element = make("section", { class: "inspector", "aria-label": "Step inspector", hidden: "" });

  /** @type {Run[]} */
  #runs = [];
  #focus = 0;
  /** The open step, or 0 while there is none. */
  #step = 0;
  /** Whether the reader has just opened or closed it, and so the focus must follow. */
  #isToggled = false;
  #asking = false;
  /** Counts changes, so that a late report is known to be stale. */
  #version = 0;
  /**
   * A download that was asked for while a study was being replaced, and would have been of the last one.
   * @type {(() => void) | undefined}
   */
  #waitingDownload;
  #client;
  #chart;
  #edit;
  #secondsOnShow;

  /**
   * @param {Client} client
   * @param {Plot} chart
   * @param {Edit} edit
   * @param {() => number | undefined} secondsOnShow The moment of the motion, at which it opens.
   */
  constructor(client, chart, edit, secondsOnShow) {
    this.#secondsOnShow = secondsOnShow;
    this.#client = client;
    this.#chart = chart;
    this.#edit = edit;
    this.#diagram.onFault = (error) => this.#showNoStep(messageOf(error));
    const bar = make(
      "div",
      { class: "row transport" },
      iconButton("First step", "M4 3v10M12 3L7 8l5 5", () => this.#go(1)),
      iconButton("Previous step", "M10.5 3l-5 5 5 5", () => this.#go(this.#step - 1)),
      iconButton("Next step", "M5.5 3l5 5-5 5", () => this.#go(this.#step + 1)),
      iconButton("Last step", "M12 3v10M4 3l5 5-5 5", () => this.#go(this.#steps)),
      this.#scrubber,
      this.#count,
      this.#series,
    );
    this.downloads.append(
      this.#downloadProof,
      this.#downloadJson,
      button("Download the run as CSV", () => this.#download("csv", () => this.#focus)),
      this.#problem,
    );
    this.element.append(bar, this.#story, this.#detail, this.stepButtons);
    const gestures = new Gestures(this.#scrubber);
    this.#scrubber.addEventListener("input", () => this.#go(this.#scrubber.valueAsNumber, gestures.next(false)));
    this.#scrubber.addEventListener("change", () => this.#go(this.#scrubber.valueAsNumber, gestures.next(true)));
    this.#series.addEventListener("change", () =>
      edit({ focus: this.#series.value, step: `${Math.max(1, this.#step)}` }),
    );
  }

  get #steps() {
    return this.#runs[this.#focus]?.steps ?? 0;
  }

  /** The first run that does what the link asks, or -1. */
  get #proof() {
    return this.#runs.findIndex(({ misses, steps }) => !misses && steps > 0);
  }

  /**
   * @param {Run[]} runs
   * @param {number} focus From 0.
   * @param {number} wanted The step, from 1; 0 for none. Past the run's end, its last is shown.
   */
  show(runs, focus, wanted) {
    this.#runs = runs;
    this.#focus = focus;
    const step = Math.min(wanted, this.#steps);
    this.#step = step;
    this.#version++;
    const hasRuns = runs.some(({ steps }) => steps > 0);
    this.downloads.hidden = !hasRuns;
    this.element.hidden = !hasRuns || wanted === 0;
    this.opener.hidden = !hasRuns || wanted > 0;
    setOptions(
      this.#series,
      runs.map(({ label }, index) => [`${index + 1}`, label]),
    );
    this.#series.selectedIndex = focus;
    this.#series.hidden = runs.length < 2;
    this.#scrubber.max = `${this.#steps}`;
    this.#scrubber.value = `${step}`;
    this.#count.textContent = `step ${step} of ${this.#steps}`;
    this.#offerDownloads();
    this.#problem.textContent = "";
    if (step > 0) this.#ask();
    else this.#showNoStep("This series has no run to inspect.");
    if (this.#isToggled) queueMicrotask(() => (wanted ? this.#scrubber : this.opener).focus());
    this.#isToggled = false;
  }

  /** @param {boolean} dark */
  setDark(dark) {
    this.#diagram.setDark(dark);
  }

  /** Stops asking about a study that is being replaced. */
  suspend() {
    this.#version++;
    this.#runs = [];
  }

  clear() {
    this.suspend();
    this.#waitingDownload = undefined;
    this.#diagram.clear();
    this.element.hidden = this.downloads.hidden = this.opener.hidden = true;
  }

  #offerDownloads() {
    const { label, attempt, misses } = this.#runs[this.#focus] ?? {};
    const whose = this.#runs.length > 1 ? ` of ${label}` : "";
    const at = attempt ? ` at ${attempt}` : "";
    this.#downloadJson.textContent = `Download the recording${whose}${at}${misses ? ", which misses" : ""}`;
    const proof = this.#runs[this.#proof];
    this.#downloadProof.hidden = !(misses && proof);
    this.#downloadProof.textContent = proof
      ? `Download the proof that ${proof.label} makes ${proof.attempt ?? "it"}`
      : "";
    const waiting = this.#waitingDownload;
    this.#waitingDownload = undefined;
    waiting?.();
  }

  /** @param {string} text */
  #showNoStep(text) {
    this.#story.textContent = text;
    this.#story.classList.add("hint");
    if (this.#detail.hidden) return;
    this.#detail.hidden = true;
    this.#diagram.clear();
    this.#chart.figure?.unmark();
    this.#chart.draw();
  }

  /** One question at a time, so that a fast scrub doesn't queue up. */
  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    const version = this.#version;
    const runs = this.#runs;
    const isWanted = () => runs === this.#runs && this.#step > 0;
    try {
      const asked = this.#client.inspect(this.#focus, this.#step);
      const [[report, diagrams, markers], { stagesOf }] = await Promise.all([asked, loadStages()]);
      if (isWanted()) {
        this.#stages.replaceChildren(...stagesOf(report));
        this.#render(report, new Figure(diagrams), markers);
      }
    } catch (error) {
      if (version === this.#version) this.#showNoStep(messageOf(error));
    }
    this.#asking = false;
    if (version !== this.#version && this.#step > 0 && this.#steps > 0) this.#ask();
  }

  /**
   * @param {StepReport} report
   * @param {Figure} diagram
   * @param {Uint8Array} markers
   */
  #render(report, diagram, markers) {
    this.#story.textContent = report.story;
    this.#story.classList.remove("hint");
    this.#detail.hidden = false;
    this.#chart.figure?.mark(markers, report.seconds);
    this.#chart.draw();
    this.#diagram.show(diagram, `The velocity, wish direction and push of step ${report.step}. ${report.story}`);
  }

  /**
   * @param {number} step
   * @param {EditOptions} [options]
   */
  #go(step, options) {
    const allowed = Math.max(1, Math.min(step, this.#steps));
    this.#edit({ focus: `${this.#focus + 1}`, step: `${allowed}` }, options);
  }

  /** It opens at the moment that the motion had come to, if that is within the run. */
  #open() {
    const share = (this.#secondsOnShow() ?? 0) / this.#runs[this.#focus]?.seconds;
    this.#isToggled = true;
    this.#go(share <= 1 ? Math.round(share * this.#steps) : 1);
  }

  #close() {
    this.#isToggled = true;
    this.#edit({ focus: "default", step: "default" });
  }

  /**
   * @param {"json" | "csv"} format
   * @param {() => number} choose Gives the series, from 0.
   */
  async #download(format, choose) {
    if (this.#runs.length === 0) {
      this.#waitingDownload = () => this.#download(format, choose);
      return;
    }
    const series = choose();
    try {
      const text = await this.#client.record(series, format);
      const stem = this.#chart.figure?.words().fileStem;
      download(
        `${stem}-${series + 1}.${format}`,
        new Blob([text], { type: format === "csv" ? "text/csv" : "application/json" }),
      );
    } catch (error) {
      this.#problem.textContent = messageOf(error);
    }
  }
}
