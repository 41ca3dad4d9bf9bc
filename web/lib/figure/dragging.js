// Following a pointer from its press to its release.

/**
 * @param {HTMLElement} element
 * @param {PointerEvent} down
 * @param {(event: PointerEvent, ended: boolean) => void} onMove
 */
export function drag(element, down, onMove) {
  const over = new AbortController();
  element.setPointerCapture(down.pointerId);
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    /** @param {PointerEvent} event */
    const listener = (event) => {
      if (type !== "pointermove") over.abort();
      onMove(event, type !== "pointermove");
    };
    element.addEventListener(type, listener, { signal: over.signal });
  }
}
