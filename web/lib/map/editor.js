// What a reader can do with a map on show: see it from elsewhere, cut it, choose a leap's two places, and open a survey's jumps.

/** @import { FigureParts } from "../../types/internal.js" */
/** @import { Controls } from "../../wasm/explorer.js" */
import { controlOf } from "../controls/links.js";
import { button, iconButton, make } from "../page/dom.js";
import { CAMERA, Camera, spelled } from "./camera.js";
import { addGestures } from "./gestures.js";
import { addKeys } from "./keys.js";

const TURN_DEGREES = 30;
const ZOOM = 1.6;
const PLAN = { turn: "0", tilt: "90" };
const USUAL = Object.fromEntries(CAMERA.map((name) => [name, "default"]));
/** A player's origin is this far above a floor, and no lower than a pin that stands on one. */
const ORIGIN_HEIGHT = 24;
const ICONS = {
  left: "M3 2v4h4L5.6 4.6A4 4 0 1 1 4.1 9H2.1a6 6 0 1 0 2.1-5.8z",
  right: "M13 2v4H9l1.4-1.4A4 4 0 1 0 11.9 9h2a6 6 0 1 1-2.1-5.8z",
  out: "M3 7h10v2H3z",
  in: "M7 3h2v4h4v2H9v4H7V9H3V7h4z",
};

export class Editor {
  #plan = button("Plan", () => this.#togglePlan());
  #fit = button("Fit", () => this.#edit({ span: "default", centre: "default", cut: "default" }));
  #afresh = button("New leap", () => this.#begin("default"));
  #cut = make("input", { type: "range", step: "1" });
  #hint = make("p", { class: "hint" });
  element = make("div", { class: "map-tools" });
  /** The places that a click may choose, with their present values. There are none outside a leap.
   * @type {{ from: string, to: string } | undefined} */
  #places;
  #camera;
  #plot;
  #edit;
  #go;

  /** @param {FigureParts} parts */
  constructor({ plot, edit, go }) {
    this.#go = go;
    this.#plot = plot;
    this.#edit = edit;
    this.#camera = new Camera(plot, edit);
    addGestures(plot.canvas, this.#camera, (spot) => this.#choose(spot));
    addKeys(plot, this.#camera, (spot) => this.#choose(spot));
    plot.overlays.push(() => this.#showCamera());
    this.#cut.addEventListener("input", () => this.#camera.move({ cut: this.#cut.valueAsNumber }));
    this.#cut.addEventListener("change", () => this.#camera.settleSoon());
    const buttons = [
      this.#plan,
      iconButton("Turn left", ICONS.left, () => this.#nudge(TURN_DEGREES, 1)),
      iconButton("Turn right", ICONS.right, () => this.#nudge(-TURN_DEGREES, 1)),
      iconButton("Zoom out", ICONS.out, () => this.#nudge(0, 1 / ZOOM)),
      iconButton("Zoom in", ICONS.in, () => this.#nudge(0, ZOOM)),
      this.#fit,
      make("label", {}, "Cut", this.#cut),
      this.#afresh,
    ];
    this.element.append(
      make("div", { class: "row", role: "group", "aria-label": "View of the map" }, ...buttons),
      this.#hint,
      make("p", { class: "hint map-keys" }, "W, A, S and D move the map, with Shift further. Enter picks."),
    );
  }

  /**
   * @param {Controls | undefined} controls Without them, there is no map.
   * @param {(setting: string) => boolean} isAllowed
   */
  update(controls, isAllowed) {
    /** @param {string} name */
    const given = (name) => (controls && controlOf(controls, name)?.values[0]) ?? "";
    const isLeap = controls && controlOf(controls, "from") && isAllowed("from") && isAllowed("to");
    this.#places = isLeap ? { from: given("from"), to: given("to") } : undefined;
    this.#camera.given = Object.fromEntries(CAMERA.map((name) => [name, given(name)]));
    this.#plan.ariaPressed = `${given("tilt") === PLAN.tilt}`;
    this.#afresh.hidden = !this.#places?.from;
    this.#hint.textContent = this.#advice(
      given("tilt") === PLAN.tilt,
      controls?.view === "survey" && given("list") !== "items",
    );
    this.#plot.canvas.classList.toggle("map", Boolean(controls));
    this.#plot.canvas.classList.toggle("close", Boolean(controls) && this.#camera.isClose);
    this.#showCamera();
  }

  /**
   * @param {boolean} isPlan
   * @param {boolean} isSurvey
   */
  #advice(isPlan, isSurvey) {
    const isTouch = matchMedia("(pointer: coarse)").matches;
    const press = isTouch ? "Tap" : "Click";
    if (this.#places && !this.#places.to)
      return `${press} the floor to ${this.#places.from ? "land on" : "jump from"}.`;
    const opening = isSurvey ? `${press} a star to watch that jump. ` : "";
    if (isTouch) return `${opening}Drag to ${isPlan ? "move" : "turn"}, and pinch to zoom.`;
    return `${opening}Drag to ${isPlan ? "move" : "turn, Shift-drag to move"}, and Ctrl-scroll to zoom.`;
  }

  #showCamera() {
    const { now } = this.#camera;
    if (!now) return;
    Object.assign(this.#cut, { min: Math.floor(now.heights[0]), max: Math.ceil(now.heights[1]), value: now.cut });
    this.#cut.ariaValueText = `Floors up to z = ${Math.round(now.cut)}`;
  }

  #togglePlan() {
    this.#edit(this.#plan.ariaPressed === "true" ? { turn: "default", tilt: "default" } : PLAN);
  }

  /**
   * @param {number} degrees
   * @param {number} times
   */
  #nudge(degrees, times) {
    const { middle } = this.#camera;
    if (degrees) this.#camera.turn(degrees, 0);
    else this.#camera.carry(middle, middle, times);
    this.#camera.settle();
  }

  /** @param {number[]} spot */
  #choose([x, y]) {
    const pick = this.#plot.use((figure) => figure.pick(x, y));
    if (pick?.link) return this.#go(pick.link);
    if (!pick || !this.#places) return;
    const [across, along, z] = pick.at;
    const place = [
      Math.round(across),
      Math.round(along),
      Math.ceil(z + (pick.isFloor ? ORIGIN_HEIGHT : ORIGIN_HEIGHT / 2)),
    ].join(":");
    if (this.#places.from && !this.#places.to) this.#edit({ ...USUAL, to: place });
    else this.#begin(place);
  }

  /**
   * A finished leap has a view of its own, which must hold still while the next one is chosen.
   * @param {string} from
   */
  #begin(from) {
    const { turn, tilt, span, centre, cut } = this.#camera.now ?? {};
    const held = this.#places?.to && centre && spelled({ turn, tilt, span, centre, cut });
    this.#edit({ ...held, from, to: "default" });
  }
}
