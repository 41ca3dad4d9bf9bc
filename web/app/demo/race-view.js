// Two demos of one map together.

/** @import { Zoom } from "../../types/internal.js" */
/** @import { Opened } from "./opened.js" */
import { addReadout } from "../../lib/figure/readout.js";
import { TableView } from "../../lib/figure/table-view.js";
import { addZoom } from "../../lib/figure/zoom.js";
import { button } from "../../lib/page/dom.js";
import { DemoFigure } from "./demo-figure.js";
import { settingsOf } from "./timeline.js";

export class RaceView {
  #figure = new DemoFigure("lead");
  #table = new TableView(this.#figure.plot);
  #reset = button("Reset zoom", () => this.#setZoom({}), { hidden: "" });
  element = this.#figure.element;
  /** @type {Opened[]} */
  #demos = [];
  /** @type {Zoom} */
  #zoom = {};

  constructor() {
    const { plot } = this.#figure;
    this.element.append(this.#reset, this.#table.element);
    plot.onDrawn = addReadout(plot);
    addZoom(
      plot,
      (zoom) => this.#setZoom({ ...this.#zoom, ...zoom }),
      () => this.#setZoom({}),
    );
  }

  /** @param {Opened[]} demos */
  show(demos) {
    this.#demos = demos;
    this.#setZoom({});
  }

  /** @param {Zoom} zoom */
  async #setZoom(zoom) {
    this.#zoom = zoom;
    this.#reset.hidden = !zoom.x && !zoom.y;
    await this.#figure.show(this.#demos, { view: "race", ...settingsOf(zoom) });
    this.#table.element.hidden = !this.#figure.plot.figure;
    this.#table.refresh();
  }
}
