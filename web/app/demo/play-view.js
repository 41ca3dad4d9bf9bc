// All the figures of one player: what to practise, the timeline, the map, the jumps, the losses and the replay.

/** @import { Opened } from "./opened.js" */
import { make, nextTask } from "../../lib/page/dom.js";
import { demoFigure, showDemos } from "./figures.js";
import { InMap } from "./in-map.js";
import { Lessons } from "./lessons.js";
import { PickTable } from "./pick-table.js";
import { Timeline } from "./timeline.js";

/** What is shown of a jump that has no landing. */
const USUAL_AIR_MS = 700;
const JUMPS_HELP = "Choose one to see it. A strafe efficiency of 1 is all that the best angle gains, and 0 is nothing.";

export class PlayView {
  #lessons = new Lessons(({ jump, seconds, length }) => {
    if (!jump) return this.#lookAt(seconds, length);
    this.#jumpTable.refresh(jump);
    this.#chooseJump(jump, seconds, length);
  });
  #timeline = new Timeline();
  #inMap = new InMap();
  #jump = demoFigure("jump", { hasReadout: true });
  #losses = demoFigure("losses");
  #moments = demoFigure("moments");
  #replay = demoFigure("replay", { waitingTitle: "Replaying the flight…" });
  #jumpTable = new PickTable(this.#jump.plot, "jump", ({ jump, seconds, air_ms }) =>
    this.#chooseJump(jump, seconds, (air_ms || USUAL_AIR_MS) / 1000),
  );
  #momentTable = new PickTable(this.#moments.plot, "moment", (row) => this.#lookAt(row.seconds, row.length_ms / 1000));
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
  #rest = make("div", { class: "beside" }, this.#losses.element, this.#moments.element);
  #method = make(
    "details",
    { id: "method", hidden: "" },
    make("summary", {}, "How far the engine agrees with this demo"),
    this.#replay.element,
  );
  element = make(
    "div",
    {},
    this.#lessons.element,
    this.#timeline.element,
    this.#jumps,
    this.#inMap.element,
    this.#rest,
    this.#method,
  );
  /** @type {Opened[]} */
  #demos = [];

  constructor() {
    this.#timeline.onZoom = (seconds) => this.#inMap.zoom(seconds);
    // Its chart is the timeline's, so only its table is shown.
    this.#moments.plot.element.replaceWith(this.#momentTable.element);
    this.#method.addEventListener("toggle", () => this.#showReplay());
  }

  /**
   * The figures are drawn one at a time, so that the page stays responsive.
   * @param {Opened} demo
   */
  async show(demo) {
    const demos = [demo];
    this.#demos = demos;
    for (const figure of [this.#lessons, this.#inMap, this.#jump, this.#losses, this.#moments, this.#replay])
      figure.release();
    for (const table of [this.#jumpTable, this.#momentTable]) table.refresh();
    this.#jumps.hidden = this.#rest.hidden = this.#method.hidden = true;
    this.#jump.playsByItself = () => false;
    this.#jump.startAfresh();
    const player = demo.players[demo.player];
    const isOvertaken = () => this.#demos !== demos;
    this.#lessons.element.hidden = !player;
    const [worstJump] = await Promise.all([player && this.#lessons.show(demo), this.#timeline.show(demo)]);
    if (!player || isOvertaken()) return;

    this.#jumps.hidden = player.jumps === 0;
    if (player.jumps > 0) await showDemos(this.#jump, demos, { view: "jump", jump: worstJump ?? 1 });
    await nextTask();
    if (isOvertaken()) return;
    this.#jumpTable.refresh(worstJump ?? 1);
    await this.#inMap.show(demo);
    if (isOvertaken()) return;

    this.#rest.hidden = false;
    await showDemos(this.#losses, demos, { view: "losses" });
    if (isOvertaken()) return;
    await showDemos(this.#moments, demos, { view: "moments" });
    if (isOvertaken()) return;
    this.#momentTable.refresh();
    this.#method.hidden = false;
    this.#showReplay();
  }

  /** It is the slowest figure, so it waits to be asked for. */
  #showReplay() {
    if (this.#method.open && !this.#method.hidden) showDemos(this.#replay, this.#demos, { view: "replay" });
  }

  /**
   * @param {number} seconds
   * @param {number} length
   */
  #lookAt(seconds, length) {
    this.#timeline.lookAt(seconds, length);
    this.#timeline.element.scrollIntoView();
  }

  /**
   * @param {number} jump
   * @param {number} seconds
   * @param {number} length
   */
  async #chooseJump(jump, seconds, length) {
    this.#timeline.lookAt(seconds, length);
    this.#jump.playsByItself = () => true;
    this.#jump.startAfresh();
    await showDemos(this.#jump, this.#demos, { view: "jump", jump });
    // Beside its table it is in sight already, but on a phone it is below that.
    const { top } = this.#jump.element.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 3) this.#jump.element.scrollIntoView();
  }
}
