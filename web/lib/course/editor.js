// Drawing a course: choosing a handle, and turning drags and keys into edits of the link. It keeps no
// course of its own, so Back undoes an edit as it does any other.

/** @import { EditOptions, FigureParts } from "../../types/internal.js" */
/** @import { Controls } from "../../wasm/explorer.js" */
/** @import { Handle } from "./handles.js" */
/** @import { Change } from "./sketch.js" */
import { Gestures } from "../controls/gestures.js";
import { controlOf, numberOf, zoomReset } from "../controls/links.js";
import { ARROWS, drag, MIN_DRAG_PX } from "../figure/dragging.js";
import { Board } from "./board.js";
import { handlesOf } from "./handles.js";
import { CLEARED } from "./pieces.js";
import { sketchOf, spelled } from "./sketch.js";
import { Tools } from "./tools.js";

/** What else goes when a course is cleared. */
const STARTING_AFRESH = { find_jump: "default", step: "default" };

export class Editor {
  #board = new Board();
  #gestures = new Gestures(this.#board.handles);
  #tools = new Tools(
    (change) => this.#change(change),
    (key) => this.#choose(key),
  );
  element = this.#tools.element;
  /** @type {Controls | undefined} */
  #controls;
  /** @type {(setting: string) => boolean} */
  #isAllowed = () => false;
  /** @type {Handle[]} */
  #handles = [];
  #chosenKey = "";
  #plot;
  #sentence;
  #edit;
  #selection;

  /** @param {FigureParts} parts */
  constructor({ plot, sentence, edit, selection }) {
    this.#plot = plot;
    this.#sentence = sentence;
    this.#edit = edit;
    this.#selection = selection;
    plot.element.append(this.#board.element);
    plot.overlays.push(() => this.#showBoard());
    const { handles } = this.#board;
    handles.addEventListener("pointerdown", (down) => this.#drag(down));
    handles.addEventListener("keydown", (event) => this.#press(event));
    handles.addEventListener("dblclick", () => this.#changeByHandle(this.#chosen?.withCorner?.()));
    handles.addEventListener(
      "focusin",
      ({ target }) => target instanceof HTMLButtonElement && this.#choose(target.value),
    );
  }

  /**
   * @param {Controls | undefined} controls Without them, there is no course to edit.
   * @param {(setting: string) => boolean} isAllowed
   */
  update(controls, isAllowed) {
    this.#controls = controls;
    this.#isAllowed = isAllowed;
    this.#show();
  }

  get #chosen() {
    return this.#handles.find(({ key }) => key === this.#chosenKey);
  }

  #show() {
    const sketch = this.#controls && sketchOf(this.#controls, this.#selection.index);
    this.#handles = sketch ? handlesOf(sketch).filter(({ setting }) => this.#isAllowed(setting)) : [];
    if (sketch) this.#tools.update(sketch, this.#handles, this.#chosen, this.#isAllowed);
    this.#showBoard();
  }

  #showBoard() {
    const editable = this.#controls && this.#plot.drawing?.editable;
    this.#board.element.hidden = !editable;
    if (editable) this.#board.show(editable, this.#handles, this.#chosen);
  }

  /** @param {string} key */
  #choose(key) {
    if (key === this.#chosenKey) return;
    this.#chosenKey = key;
    this.#show();
    this.#findChosenJump();
  }

  /** The take-offs that are shown are those of the jump that was last chosen. */
  #findChosenJump() {
    const jump = this.#chosen?.jump;
    if (this.#controls && jump && jump !== numberOf(this.#controls, "find_jump"))
      this.#edit({ find_jump: `${jump}` }, { amends: true, continues: this.#gestures.isPointerDown });
  }

  /**
   * @param {Change} change
   * @param {EditOptions} [options]
   */
  #change({ values, key = this.#chosenKey, showsAll }, options) {
    const controls = this.#controls;
    if (!controls) return;
    const { apart, index } = this.#selection;
    const names = Object.keys(values);
    // Series that differ in a setting stay apart, even while one passes the other.
    for (const name of names.filter((name) => controlOf(controls, name)?.perSeries)) apart.add(name);
    const isClearing = values === CLEARED.values;
    const series = !isClearing && apart.has(names[0]) ? index : undefined;
    this.#chosenKey = key;
    this.#edit(
      { ...spelled(values), ...(showsAll && zoomReset(controls)), ...(isClearing && STARTING_AFRESH) },
      { ...options, series, nearest: true },
    );
    this.#findChosenJump();
  }

  /**
   * A change that is made on the handles leaves the keyboard on the one that is then chosen.
   * @param {Change | undefined} change
   * @param {EditOptions} [options]
   */
  #changeByHandle(change, options) {
    if (!change) return;
    this.#change(change, options);
    this.#board.focus((this.#chosen ?? this.#handles[0])?.key);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const chosen = this.#chosen;
    if (!chosen || event.altKey || event.ctrlKey || event.metaKey) return;
    const move = ARROWS[event.key]?.map((units) => units * (event.shiftKey ? 8 : 1));
    if (move) {
      const place = chosen.place.map((value, axis) => (value ?? 0) + move[axis]);
      this.#changeByHandle(chosen.movedTo(place), this.#gestures.next(true));
    } else if (["Delete", "Backspace", "-"].includes(event.key)) this.#changeByHandle(chosen.removed?.());
    else if (["Insert", "+", "="].includes(event.key)) this.#changeByHandle(chosen.withCorner?.());
    else return;
    event.preventDefault();
  }

  /** @param {boolean} isHeld */
  #holdStill(isHeld) {
    // A sentence that gained or lost a line would move the picture too.
    const { style, offsetHeight } = this.#sentence;
    Object.assign(style, { height: isHeld ? `${offsetHeight}px` : "", overflow: isHeld ? "hidden" : "" });
    this.#plot.holdStill(isHeld);
  }

  /** @param {PointerEvent} down */
  #drag(down) {
    const handle = this.#board.nearest(down);
    if (!handle || down.button !== 0) return;
    // The button that is uppermost would take the focus, and it may not be the nearest.
    down.preventDefault();
    this.#board.focus(handle.key);
    this.#choose(handle.key);
    const { unitsAPixel, squares, scale } = this.#board;
    const isOnGrid = handle.shape !== "jump" && handle.shape !== "shot";
    this.#holdStill(true);
    let last = down;
    let hasMoved = false;
    drag(this.#board.handles, down, (event, ended) => {
      if (event.type !== "pointercancel") last = event;
      const pixels = [last.pageX - down.pageX, last.pageY - down.pageY].map((length) => length / scale);
      hasMoved ||= Math.hypot(...pixels) >= MIN_DRAG_PX;
      const place = handle.place.map((value = 0, axis) => {
        const square = isOnGrid && !last.shiftKey ? squares[axis] : 1;
        // No hand drags straight, and a number that was typed shouldn't be lost to that.
        const isKept = isOnGrid && Math.abs(pixels[axis]) < MIN_DRAG_PX;
        return isKept ? value : Math.round((value + pixels[axis] * unitsAPixel[axis]) / square) * square;
      });
      if (hasMoved) this.#changeByHandle(handle.movedTo(place), this.#gestures.next(ended));
      if (ended) this.#holdStill(false);
    });
  }
}
