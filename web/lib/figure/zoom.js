// Dragging across a chart to zoom, and double-clicking to zoom out.

/** @import { Plot } from "./plot.js" */
import { make } from "../page/dom.js";
import { drag } from "./dragging.js";

const SHORTEST_ZOOM_PX = 8;

/**
 * @param {Plot} plot
 * @param {(from: number, to: number) => void} zoomIn
 * @param {() => void} zoomOut
 */
export function addZoom(plot, zoomIn, zoomOut) {
  const { canvas } = plot;
  const selection = make("div", { class: "selection", hidden: "" });
  plot.element.append(selection);

  canvas.addEventListener("dblclick", zoomOut);
  canvas.addEventListener("pointerdown", (down) => {
    const x = down.offsetX;
    const y = down.offsetY;
    const found = plot.drawing?.zoomable.find(
      ({ area }) => area.left <= x && x <= area.right && area.top <= y && y <= area.bottom,
    );
    // A finger can't hover, so sliding is how it reads values.
    if (!found || down.button !== 0 || down.pointerType === "touch") return;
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
      const [from, to] = [left, right].map((pixel) => plot.figure?.values(panel, pixel, y)?.[0] ?? 0);
      // Two digits of the span are as precise as a drag is, and keep the link short.
      const decimals = Math.max(0, Math.min(1 - Math.floor(Math.log10(to - from)), 6));
      zoomIn(Number(from.toFixed(decimals)), Number(to.toFixed(decimals)));
    });
  });
}
