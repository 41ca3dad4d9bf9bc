// Dragging across a chart, up it, or both to zoom, and double-clicking to zoom out.

/** @import { Zoom } from "../../types/internal.js" */
/** @import { Plot } from "./plot.js" */
import { make } from "../page/dom.js";
import { drag } from "./dragging.js";

const MIN_ZOOM_PX = 8;
/** No hand drags straight, so a second axis needs this much of the drag, and this share of it. */
const MIN_SECOND_PX = 24;
const MIN_SECOND_SHARE = 0.15;

/**
 * Two digits of the span are as precise as a drag is, and keep the link short.
 * @param {number[]} ends
 */
function tidied(ends) {
  const [from, to] = ends.sort((a, b) => a - b);
  const decimals = Math.max(0, Math.min(1 - Math.floor(Math.log10(to - from)), 6));
  return [from, to].map((end) => Number(end.toFixed(decimals)));
}

/**
 * @param {Plot} plot
 * @param {(zoom: Zoom) => void} zoomIn
 * @param {() => void} zoomOut
 */
export function addZoom(plot, zoomIn, zoomOut) {
  const { canvas } = plot;
  const selection = make("div", { class: "selection", hidden: "" });
  plot.element.append(selection);

  canvas.addEventListener("dblclick", zoomOut);
  canvas.addEventListener("pointerdown", (down) => {
    const start = [down.offsetX, down.offsetY];
    const [x, y] = start;
    const found = plot.drawing?.zoomable.find(
      ({ area }) => area.left <= x && x <= area.right && area.top <= y && y <= area.bottom,
    );
    // A finger can't hover, so sliding is how it reads values.
    if (!found || down.button !== 0 || down.pointerType === "touch") return;
    const { panel, area, axes } = found;
    const edges = [
      [area.left, area.right],
      [area.top, area.bottom],
    ];

    drag(canvas, down, (event, ended) => {
      const end = [event.offsetX, event.offsetY].map((pixel, axis) =>
        Math.max(edges[axis][0], Math.min(pixel, edges[axis][1])),
      );
      const lengths = end.map((pixel, axis) => (axes[axis] ? Math.abs(pixel - start[axis]) : 0));
      const longest = Math.max(...lengths);
      const isZoomed = lengths.map((length) =>
        length === longest ? length >= MIN_ZOOM_PX : length >= Math.max(MIN_SECOND_PX, longest * MIN_SECOND_SHARE),
      );
      const [[left, right], [top, bottom]] = edges.map((whole, axis) =>
        isZoomed[axis] ? [start[axis], end[axis]].sort((a, b) => a - b) : whole,
      );
      selection.hidden = ended || !isZoomed.includes(true);
      Object.assign(selection.style, {
        left: `${left}px`,
        width: `${right - left}px`,
        top: `${top}px`,
        height: `${bottom - top}px`,
      });
      if (event.type !== "pointerup" || !isZoomed.includes(true)) return;
      const corners = [start, end].map(([across, down]) => plot.figure?.values(panel, across, down) ?? [0, 0]);
      /** @param {number} axis */
      const span = (axis) => tidied(corners.map((corner) => corner[axis]));
      zoomIn({ ...(isZoomed[0] && { x: span(0) }), ...(isZoomed[1] && { y: span(1) }) });
    });
  });
}
