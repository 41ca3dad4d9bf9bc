// The keyboard on a map: W, A, S and D move it under a crosshair, and Enter picks what is there. The arrows are
// left for walking along a curve.

/** @import { Plot } from "../figure/plot.js" */
/** @import { Camera } from "./camera.js" */
import { make } from "../page/dom.js";

const STEP_PX = 8;
const LONG_STEP_PX = 64;
/** By the keys' places, as in the game. @type {Record<string, number[] | undefined>} */
const WAYS = { KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] };

/**
 * @param {Plot} plot
 * @param {Camera} camera
 * @param {(spot: number[]) => void} onPick
 */
export function addKeys(plot, camera, onPick) {
  const crosshair = make("span", { class: "map-crosshair", "aria-hidden": "true" }, "+");
  plot.element.append(crosshair);
  const placeCrosshair = () => {
    const [x, y] = camera.middle;
    Object.assign(crosshair.style, { left: `${x}px`, top: `${y}px` });
  };
  placeCrosshair();
  plot.overlays.push(placeCrosshair);

  plot.canvas.addEventListener("keydown", (event) => {
    const [way, [x, y]] = [WAYS[event.code], camera.middle];
    if (!camera.now || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter") onPick([x, y]);
    if (!way) return;
    const step = event.shiftKey ? LONG_STEP_PX : STEP_PX;
    camera.carry([x + way[0] * step, y + way[1] * step], [x, y]);
    camera.settleSoon();
  });
}
