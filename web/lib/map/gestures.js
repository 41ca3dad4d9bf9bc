// The pointer on a map: a drag turns it, or moves it with Shift, the right button or two fingers; a wheel or
// a pinch zooms; and a click picks a place.

/** @import { Camera } from "./camera.js" */
import { MIN_DRAG_PX } from "../figure/dragging.js";

const DEGREES_A_PIXEL = 0.4;
/** The turn of a wheel that doubles the picture's size. A pinch on a trackpad comes as much smaller turns. */
const WHEEL_TO_DOUBLE = 300;
const PINCH_TO_DOUBLE = 100;
const LINE_PX = 30;
const PLAN = 90;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {(spot: number[]) => void} onClick
 */
export function addGestures(canvas, camera, onClick) {
  /** Where each pointer that is down was last.
   * @type {Map<number, number[]>} */
  const pointers = new Map();
  let isDrag = false;
  /** @param {MouseEvent} event */
  const spotOf = ({ offsetX, offsetY }) => [offsetX, offsetY];
  /** @param {MouseEvent} event */
  const isOnMap = ({ offsetY }) =>
    Boolean(camera.now && camera.now.area.top <= offsetY && offsetY <= camera.now.area.bottom);

  canvas.addEventListener("pointerdown", (event) => {
    if (!isOnMap(event)) return;
    isDrag = pointers.size > 0;
    pointers.set(event.pointerId, spotOf(event));
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [last, spot] = [pointers.get(event.pointerId), spotOf(event)];
    if (!last) return;
    const [across, down] = [spot[0] - last[0], spot[1] - last[1]];
    isDrag ||= Math.hypot(across, down) >= MIN_DRAG_PX;
    if (!isDrag) return;
    pointers.set(event.pointerId, spot);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const middle = (/** @type {number[]} */ [x, y]) => [(x + other[0]) / 2, (y + other[1]) / 2];
      const apart = (/** @type {number[]} */ [x, y]) => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
      camera.carry(middle(last), middle(spot), apart(spot) / apart(last));
    } else if (event.shiftKey || event.buttons > 1 || camera.given.tilt === `${PLAN}`) camera.carry(last, spot);
    else camera.turn(across * DEGREES_A_PIXEL, down * DEGREES_A_PIXEL);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
      if (isDrag) camera.settle();
      else if (type === "pointerup" && event.button === 0) onClick(spotOf(event));
    });
  }

  canvas.addEventListener("contextmenu", (event) => isOnMap(event) && event.preventDefault());

  /** @param {WheelEvent} event */
  const zoom = (event) => {
    // A reader who is only scrolling past the map has not taken hold of it.
    if (!isOnMap(event) || !(event.ctrlKey || canvas.matches(":focus"))) return;
    event.preventDefault();
    const turned = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX);
    const isPinch = event.ctrlKey && Math.abs(turned) < LINE_PX;
    camera.carry(spotOf(event), spotOf(event), 2 ** (-turned / (isPinch ? PINCH_TO_DOUBLE : WHEEL_TO_DOUBLE)));
    camera.settleSoon();
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
}
