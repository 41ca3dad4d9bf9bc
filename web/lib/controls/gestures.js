// Which of a control's edits belong together: a drag, a held key, or a quick run of presses.

/** A key that is pressed within this time of the last carries on its gesture. */
const PAUSE_MS = 500;

export class Gestures {
  isPointerDown = false;
  #gesture = {};
  #isKeyDown = false;
  #isKeyHeld = false;
  #lastKeyAt = Number.NEGATIVE_INFINITY;

  /** @param {HTMLElement} element */
  constructor(element) {
    element.addEventListener("pointerdown", () => {
      this.#gesture = {};
      this.#lastKeyAt = Number.NEGATIVE_INFINITY;
      this.#isKeyDown = this.#isKeyHeld = false;
      this.isPointerDown = true;
    });
    element.addEventListener("keydown", ({ repeat, timeStamp }) => {
      if (!repeat && timeStamp - this.#lastKeyAt > PAUSE_MS) this.#gesture = {};
      this.#lastKeyAt = timeStamp;
      this.#isKeyDown = true;
      this.#isKeyHeld = repeat;
    });
    for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) {
      element.addEventListener(type, () => {
        this.isPointerDown = this.#isKeyDown = this.#isKeyHeld = false;
      });
    }
  }

  /**
   * The options for an edit.
   * @param {boolean} isLast The control says that it is done, which a slider does after every key.
   */
  next(isLast) {
    const options = { gesture: this.#gesture, continues: !isLast || this.#isKeyHeld };
    if (isLast && !this.#isKeyDown) this.#gesture = {};
    return options;
  }
}
