// All the figures of one player: the timeline, the map, the jumps, the losses and the replay.

/** @import { Opened } from "./opened.js" */
import { make, nextTask } from "../../lib/page/dom.js";
import { demoFigure, showDemos } from "./figures.js";
import { InMap } from "./in-map.js";
import { PickTable } from "./pick-table.js";
import { Timeline } from "./timeline.js";

/** What is shown of a jump that has no landing. */
const USUAL_AIR_MS = 700;
const JUMPS_HELP =
  "Choose a jump to zoom to it. Strafe efficiency is the speed that its steering gained above 320 units/s, " +
  "where 1 is what the best angle gains and 0 is nothing. A dash is a figure that the demo doesn't give.";

export class PlayView {
  #timeline = new Timeline();
  #inMap = new InMap();
  #jump = demoFigure("jump", { hasReadout: true });
  #losses = demoFigure("losses");
  #moments = demoFigure("moments");
  #replay = demoFigure("replay", { waitingTitle: "Replaying the flight…" });
  #jumpTable = new PickTable(this.#jump.plot, "jump", (row) => this.#chooseJump(row));
  #momentTable = new PickTable(this.#moments.plot, "moment", (row) => {
    this.#timeline.lookAt(row.seconds, row.length_ms / 1000);
    this.#timeline.element.scrollIntoView();
  });
  #jumps = make(
    "div",
    { class: "beside" },
    make(
      "section",
      { id: "jumps" },
      make("h2", { class: "title" }, "The jumps"),
      make("p", { class: "sentence" }, JUMPS_HELP),
      this.#jumpTable.element,
    ),
    this.#jump.element,
  );
  #rest = make("div", { class: "beside" }, this.#losses.element, this.#moments.element, this.#replay.element);
  element = make("div", {}, this.#timeline.element, this.#inMap.element, this.#jumps, this.#rest);
  /** @type {Opened[]} */
  #demos = [];

  constructor() {
    this.#timeline.onZoom = (seconds) => this.#inMap.zoom(seconds);
    // Its chart is the timeline's, so only its table is shown.
    this.#moments.plot.element.replaceWith(this.#momentTable.element);
  }

  /**
   * The figures are drawn one at a time, so that the page stays responsive.
   * @param {Opened} demo
   */
  async show(demo) {
    const demos = [demo];
    this.#demos = demos;
    for (const figure of [this.#inMap, this.#jump, this.#losses, this.#moments, this.#replay]) figure.release();
    for (const table of [this.#jumpTable, this.#momentTable]) table.refresh();
    this.#jumps.hidden = this.#rest.hidden = true;
    await this.#timeline.show(demo);
    const player = demo.players[demo.player];
    const isOvertaken = () => this.#demos !== demos;
    if (!player || isOvertaken()) return;

    await this.#inMap.show(demo);
    if (isOvertaken()) return;
    this.#jumps.hidden = player.jumps === 0;
    if (player.jumps > 0) await showDemos(this.#jump, demos, { view: "jump" });
    await nextTask();
    if (isOvertaken()) return;
    this.#jumpTable.refresh();

    this.#rest.hidden = false;
    await showDemos(this.#losses, demos, { view: "losses" });
    if (isOvertaken()) return;
    await showDemos(this.#moments, demos, { view: "moments" });
    if (isOvertaken()) return;
    this.#momentTable.refresh();
    await showDemos(this.#replay, demos, { view: "replay" });
  }

  /** @param {Record<string, number>} row */
  #chooseJump({ jump, seconds, air_ms }) {
    this.#timeline.lookAt(seconds, (air_ms || USUAL_AIR_MS) / 1000);
    showDemos(this.#jump, this.#demos, { view: "jump", jump });
  }
}
