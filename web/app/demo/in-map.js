// A play in its map, or else how to get that.

/** @import { Opened } from "./opened.js" */
import { make } from "../../lib/page/dom.js";
import { demoFigure, showDemos } from "./figures.js";
import { mapNameOf } from "./opened.js";

export class InMap {
  #figure = demoFigure("in-map", { hasReadout: true });
  #offer = make("p", { class: "hint" });
  element = make("div", { hidden: "" }, this.#figure.element, this.#offer);
  /** @type {Opened | undefined} */
  #demo;

  constructor() {
    this.#figure.element.append(this.#figure.table.element);
    const { onShown } = this.#figure;
    this.#figure.onShown = (isFigure) => {
      onShown(isFigure);
      this.#figure.element.hidden = this.#figure.lacksItsMap;
      this.#offer.hidden = !this.#figure.lacksItsMap;
      this.element.hidden = false;
    };
  }

  release() {
    this.#demo = undefined;
    this.element.hidden = true;
    this.#figure.release();
  }

  /** @param {Opened} demo */
  show(demo) {
    this.#demo = demo;
    const name = mapNameOf(demo);
    this.#offer.textContent = `Drop the .bsp or .pk3 of ${name} here, to watch this run in its map and see what it ran into.`;
    return this.zoom({});
  }

  /** @param {Record<string, string | number>} seconds The settings of a stretch of time. */
  async zoom(seconds) {
    if (!this.#demo || this.#figure.lacksItsMap) return;
    const narrow = matchMedia("(max-width: 859px)").matches;
    this.#figure.startAfresh();
    await showDemos(this.#figure, [this.#demo], { view: "map", aspect: narrow ? 1 : 1.9, ...seconds });
  }
}
