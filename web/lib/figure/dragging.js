// Following a pointer from its press to its release, and the keys that stand in for a drag.

/** A press that moves less than this is only a click. */
export const MIN_DRAG_PX = 4;
/** @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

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
