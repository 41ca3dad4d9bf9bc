// The explorer's choice of map: those that this browser keeps, and opening another.

/** @import { KeptMap, MapRequest } from "../../types/internal.js" */
import { Client } from "../../lib/engine/client.js";
import { attempt } from "../../lib/page/attempt.js";
import { button, make, setOptions } from "../../lib/page/dom.js";
import { ownMap } from "../../wasm/explorer.js";

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.max(bytes / 1e6, 0.1).toFixed(1)} MB`;

export class MapChoice {
  #select = make("select", { "aria-label": "Map" });
  #picker = make("input", { type: "file", multiple: "", hidden: "" });
  #summary = make("summary");
  #list = make("ul", { class: "quiet" });
  #forgetAll = button("Forget all", () => this.#forget(this.#kept));
  #promise = make("p", { class: "hint" });
  #shelf = make("details", { class: "quiet" }, this.#summary, this.#list, this.#promise, this.#forgetAll);
  #opener = button("Open a map…", () => this.#picker.click());
  #hint = make("span", { class: "hint" }, "or drop a .bsp or .pk3 here. It never leaves your browser.");
  element = make("div", { class: "row map-choice" }, this.#select, this.#opener, this.#picker, this.#hint, this.#shelf);
  /** @type {KeptMap[]} */
  #kept = [];
  #name = "";

  /**
   * @param {(name: string) => void} onChosen
   * @param {(files: File[]) => void} onFiles
   */
  constructor(onChosen, onFiles) {
    this.#select.addEventListener("change", () => onChosen(this.#select.value));
    this.#picker.addEventListener("change", () => {
      const files = [...(this.#picker.files ?? [])];
      if (files.length > 0) onFiles(files);
      this.#picker.value = "";
    });
    this.#shelf.addEventListener("toggle", () => this.#show());
  }

  /** @param {string} name The link's map. */
  async update(name) {
    if (name === this.#name) return;
    this.#name = name;
    this.#show();
    await this.refresh();
  }

  /** Looks again at what is kept. */
  refresh() {
    return this.#ask({ action: "list" });
  }

  /** @param {KeptMap[]} maps */
  #forget(maps) {
    this.#summary.focus();
    attempt("The maps can't be forgotten.", () => this.#ask({ action: "forget", names: maps.map(({ name }) => name) }));
  }

  /** @param {MapRequest & { action: "list" | "forget" }} request */
  async #ask(request) {
    this.#kept = await new Client().maps(request);
    this.#show();
  }

  #show() {
    const kept = this.#kept;
    const names = new Set([ownMap(), ...kept.map(({ name }) => name), this.#name].filter(Boolean));
    setOptions(
      this.#select,
      [...names].map((name) => [name, name === ownMap() ? `${name} (our own)` : name]),
    );
    this.#select.value = this.#name;
    this.#shelf.hidden = kept.length === 0;
    this.#hint.hidden = kept.length > 0;
    const bytes = kept.reduce((sum, map) => sum + map.bytes, 0);
    this.#summary.textContent = `${kept.length} kept in this browser, ${megabytes(bytes)}`;
    this.#promise.textContent = kept.every(({ isStored }) => isStored)
      ? "Links to these open at once here. The files are never sent anywhere."
      : "This browser won't store maps, so they last only until the page is closed.";
    /** @param {KeptMap} map */
    const item = (map) =>
      make(
        "li",
        {},
        make("span", {}, map.name),
        make("span", { class: "hint" }, megabytes(map.bytes)),
        button("Forget", () => this.#forget([map]), { "aria-label": `Forget ${map.name}` }),
      );
    this.#list.replaceChildren(...(this.#shelf.open ? kept.map(item) : []));
  }
}
