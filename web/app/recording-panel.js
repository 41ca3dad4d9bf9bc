// Opening a recording, by its button or by dropping it anywhere. The file is read here and goes
// no further than this browser.

/** @import { FigureView } from "../lib/figure/figure-view.js" */
import { button, make } from "../lib/page/dom.js";
import { mostRecordingBytes } from "../wasm/bindings.js";

export class RecordingPanel {
  #picker = make("input", { type: "file", accept: ".json,application/json", hidden: "" });
  #name = make("p", { class: "file-name" });
  #tolerance = make("input", { type: "text", inputmode: "decimal", class: "number", value: "0", id: "tolerance" });
  #problem = make("p", { class: "problem", role: "alert" });
  #open = make("div", { hidden: "" });
  element = make("section", { class: "recording" });
  /** @type {Uint8Array | undefined} */
  #bytes;
  /** The last one that was typed and could be used. */
  #usedTolerance = 0;
  #view;
  #onOpen;

  /**
   * @param {FigureView} view
   * @param {() => void} onOpen
   * @param {() => void} onClose
   */
  constructor(view, onOpen, onClose) {
    this.#view = view;
    this.#onOpen = onOpen;
    const tolerance = make(
      "div",
      { class: "field-head" },
      make("label", { for: "tolerance" }, "Tolerance"),
      this.#tolerance,
    );
    const help = make("p", { class: "hint" }, "How far a value may be off. A port that uses doubles needs about 0.01.");
    const choose = button("Open a recording", () => this.#picker.click());
    const close = () => {
      onClose();
      choose.focus();
    };
    this.#open.append(this.#name, tolerance, this.#problem, help, button("Back to the explorer", close));
    this.element.append(
      make("h2", {}, "Check a recording"),
      make(
        "p",
        { class: "hint" },
        "Drop a file here to chart it and compare it with the game. It never leaves your browser.",
      ),
      choose,
      this.#picker,
      this.#open,
    );

    this.#tolerance.addEventListener("change", () => this.#readTolerance());
    this.#picker.addEventListener("change", () => {
      this.#read(this.#picker.files?.[0]);
      // Otherwise the same file, once mended, couldn't be chosen again.
      this.#picker.value = "";
    });
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", type === "dragover");
        if (type === "drop") this.#read(event.dataTransfer.files[0]);
      });
    }
  }

  close() {
    this.#bytes = undefined;
    this.#open.hidden = true;
  }

  /** @param {File | undefined} file */
  async #read(file) {
    if (!file) return;
    this.#onOpen();
    this.#name.textContent = file.name;
    this.#open.hidden = false;
    this.#bytes = undefined;
    try {
      // One byte past the limit is enough for the reader to refuse it.
      this.#bytes = new Uint8Array(await file.slice(0, mostRecordingBytes() + 1).arrayBuffer());
      this.#show();
    } catch (error) {
      this.#view.showError("This file can't be read", error);
    }
  }

  #readTolerance() {
    // No tolerance is in the thousands, so a comma can only be a decimal one.
    const tolerance = Number(this.#tolerance.value.replace(",", "."));
    const isUsable = Number.isFinite(tolerance) && tolerance >= 0;
    this.#tolerance.setAttribute("aria-invalid", `${!isUsable}`);
    this.#problem.textContent = isUsable
      ? ""
      : `The tolerance must be a number, 0 or more. It is still ${this.#usedTolerance}.`;
    if (!isUsable) return;
    this.#usedTolerance = tolerance;
    this.#show();
  }

  #show() {
    if (this.#bytes) this.#view.showRecording(this.#bytes, this.#usedTolerance);
  }
}
