// A click is lost if its button moves between the press and the release. Pressing one enters the
// number that was being typed, and the new picture can have another height.

import { nextTask } from "../../lib/page/dom.js";

/**
 * Returns a function that waits until no button in the element is being held down.
 * @param {HTMLElement} element
 */
export function watchPresses(element) {
  /** @type {Promise<unknown> | undefined} */
  let released;
  element.addEventListener("pointerdown", ({ target, button }) => {
    if (button !== 0 || !(target instanceof Element && target.closest("button, label, summary"))) return;
    const listening = new AbortController();
    const ended = new Promise((resolve) => {
      for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"])
        addEventListener(type, resolve, { signal: listening.signal });
    });
    released = ended.then(() => {
      listening.abort();
      return nextTask();
    });
  });
  return () => released;
}
