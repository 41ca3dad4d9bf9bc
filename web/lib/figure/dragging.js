// Dragging on a chart: across it to zoom, and by a handle to change two settings.

/** @import { Edit } from "../../types/internal.js" */
/** @import { Plot } from "./plot.js" */
import { make } from "../page/dom.js";

const SHORTEST_ZOOM_PX = 8;

/**
 * @param {Plot} plot
 * @param {Edit} edit
 */
export function addZoom(plot, edit) {
  const { canvas } = plot;
  const selection = make("div", { class: "selection", hidden: "" });
  plot.element.append(selection);

  canvas.addEventListener("dblclick", () => edit({ min: "default", max: "default" }));
  canvas.addEventListener("pointerdown", (down) => {
    const x = down.offsetX;
    const y = down.offsetY;
    const found = plot.drawing?.zoomable.find(
      ({ area }) => area.left <= x && x <= area.right && area.top <= y && y <= area.bottom,
    );
    if (!found || down.button !== 0) return;
    const { panel, area } = found;
    /** @param {PointerEvent} event */
    const span = (event) => [x, Math.max(area.left, Math.min(event.offsetX, area.right))].sort((a, b) => a - b);

    drag(canvas, down, (event, ended) => {
      const [left, right] = span(event);
      selection.hidden = ended || right - left < SHORTEST_ZOOM_PX;
      Object.assign(selection.style, {
        left: `${left}px`,
        width: `${right - left}px`,
        top: `${area.top}px`,
        height: `${area.bottom - area.top}px`,
      });
      if (event.type !== "pointerup" || right - left < SHORTEST_ZOOM_PX) return;
      const [min, max] = [left, right].map((pixel) => plot.figure?.values(panel, pixel, y)?.[0] ?? 0);
      // Two digits of the span are as precise as a drag is, and keep the link short.
      const decimals = Math.max(0, Math.min(1 - Math.floor(Math.log10(max - min)), 6));
      edit({ min: min.toFixed(decimals), max: max.toFixed(decimals) });
    });
  });
}

/**
 * Returns what to call after each drawing, to put the handle in its place.
 * @param {Plot} plot
 * @param {Edit} edit
 */
export function addHandle(plot, edit) {
  const grip = make("button", { type: "button", class: "grip", hidden: "" });
  plot.element.append(grip);

  /**
   * @param {[number, number]} values
   * @param {boolean} continues
   */
  function set(values, continues) {
    const settings = plot.drawing?.handles[0]?.settings ?? [];
    edit(Object.fromEntries(settings.map((name, axis) => [name, `${Math.round(values[axis])}`])), {
      continues,
      nearest: true,
    });
  }

  /** @returns {[x: number, y: number, xPerPixel: number, yPerPixel: number]} */
  function place() {
    const { panel, spot } = plot.drawing?.handles[0] ?? { panel: 0, spot: [0, 0] };
    const [x, y] = spot;
    const [here, next] = [0, 1].map((offset) => plot.figure?.values(panel, x + offset, y + offset) ?? [0, 0]);
    return [here[0], here[1], next[0] - here[0], next[1] - here[1]];
  }

  grip.addEventListener("pointerdown", (down) => {
    // The scale is taken once, since the axes may move under the drag.
    const [x, y, xPerPixel, yPerPixel] = place();
    let last = down;
    drag(grip, down, (event, ended) => {
      if (event.type !== "pointercancel") last = event;
      set([x + (last.pageX - down.pageX) * xPerPixel, y + (last.pageY - down.pageY) * yPerPixel], !ended);
    });
  });
  grip.addEventListener("keydown", (event) => {
    /** @type {Record<string, number[] | undefined>} */
    const moves = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
    const move = moves[event.key]?.map((units) => units * (event.shiftKey ? 8 : 1));
    if (!move) return;
    event.preventDefault();
    const [x, y] = place();
    set([x + move[0], y + move[1]], false);
  });

  return () => {
    const { panel, spot, settings } = plot.drawing?.handles[0] ?? {};
    const area = plot.drawing?.zoomable.find((zoomable) => zoomable.panel === panel)?.area;
    grip.hidden = !spot || (area !== undefined && (spot[0] < area.left || spot[0] > area.right));
    if (!spot || !settings) return;
    grip.setAttribute("aria-label", `Change ${settings.join(" and ")}: drag, or use the arrow keys`);
    Object.assign(grip.style, { left: `${spot[0]}px`, top: `${spot[1]}px` });
  };
}

/**
 * @param {HTMLElement} element
 * @param {PointerEvent} down
 * @param {(event: PointerEvent, ended: boolean) => void} onMove
 */
function drag(element, down, onMove) {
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
