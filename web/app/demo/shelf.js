// More demos than can be open at once, to choose among. None is read until it is chosen.

import { part, setOptions } from "../../lib/page/dom.js";

export class Shelf {
  #shown = /** @type {HTMLSelectElement} */ (part("shelf-demo"));
  #rival = /** @type {HTMLSelectElement} */ (part("shelf-rival"));
  /** @type {File[]} */
  #files = [];

  /**
   * @param {(file: File) => void} onDemo
   * @param {(file: File | undefined) => void} onRival
   */
  constructor(onDemo, onRival) {
    this.#shown.addEventListener("change", () => onDemo(this.#files[this.#shown.selectedIndex]));
    this.#rival.addEventListener("change", () => onRival(this.#files[this.#rival.selectedIndex - 1]));
  }

  /** @param {File[]} files */
  fill(files) {
    this.#files = files;
    /** @type {[value: string, label: string][]} */
    const options = files.map(({ name }, place) => [String(place), name]);
    setOptions(this.#shown, options);
    setOptions(this.#rival, [["", "None"], ...options]);
    part("shelf-label").textContent = `Demo, of ${files.length}`;
    part("shelf").hidden = files.length === 0;
  }

  /**
   * Shows which are open. It is emptied once a demo from elsewhere takes their place.
   * @param {File[]} open
   */
  mark([shown, rival]) {
    if (!this.#files.includes(shown)) return this.fill([]);
    this.#shown.selectedIndex = this.#files.indexOf(shown);
    this.#rival.selectedIndex = this.#files.indexOf(rival) + 1;
  }
}
