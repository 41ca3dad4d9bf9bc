// The values under the pointer, and walking along a curve with the arrow keys.

/** @import { Readout } from "../../wasm/explorer.js" */
/** @import { Plot } from "./plot.js" */
import { make } from "../page/dom.js";

const KEYS_HELP = "Left and right arrows walk along a curve; up and down change curves.";

/** @param {Plot} plot */
export function addReadout(plot) {
  const { canvas } = plot;
  const overlay = make("div", { class: "readout", "aria-hidden": "true" });
  const announcer = make("div", { class: "visually-hidden", "aria-live": "polite" });
  plot.element.append(overlay, announcer);
  canvas.tabIndex = 0;
  canvas.setAttribute("aria-description", KEYS_HELP);
  let track = 0;
  let stop = -1;

  const hide = () => overlay.replaceChildren();
  plot.overlays.push(hide);

  /** @param {Readout | null | undefined} readout */
  function show(readout) {
    if (!readout) return hide();
    const rows = readout.entries.map(({ label, value, colour }) => {
      const key = make("span", { class: "key" });
      key.style.background = colour;
      return make("div", {}, key, make("span", {}, label), make("b", {}, value));
    });
    const dots = readout.entries.map(({ colour, spot: [x, y] }) => {
      const dot = make("span", { class: "dot" });
      Object.assign(dot.style, { left: `${x}px`, top: `${y}px`, background: colour });
      return dot;
    });
    const tip = make("div", { class: "tip" }, make("p", {}, readout.heading), ...rows);
    overlay.replaceChildren(...dots, tip);

    const [x, y] = readout.entries[0].spot;
    const spareX = canvas.clientWidth - tip.offsetWidth;
    const spareY = canvas.clientHeight - tip.offsetHeight;
    tip.style.left = `${Math.max(0, x + 16 <= spareX ? x + 16 : x - 16 - tip.offsetWidth)}px`;
    tip.style.top = `${Math.max(0, Math.min(y + 16, spareY))}px`;
  }

  /** @param {PointerEvent} event */
  const follow = (event) => show(plot.use((figure) => figure.readout(event.offsetX, event.offsetY)));
  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointerdown", follow);
  // A finger leaves as soon as it lifts, and its values should stay to be read.
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hide());
  canvas.addEventListener("pointercancel", hide);
  canvas.addEventListener("blur", hide);

  canvas.addEventListener("keydown", (event) => {
    const lengths = plot.use((figure) => figure.trackLengths());
    if (event.key === "Escape") hide();
    if (!lengths?.length || event.altKey || event.ctrlKey || event.metaKey) return;
    const stride = event.shiftKey ? 10 : 1;
    /** @type {Record<string, [tracks: number, stops: number] | undefined>} */
    const moves = {
      ArrowRight: [0, stride],
      ArrowLeft: [0, -stride],
      ArrowDown: [1, 0],
      ArrowUp: [-1, 0],
      Home: [0, -Infinity],
      End: [0, Infinity],
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    const previous = lengths[track] ?? 1;
    track = (track + move[0] + lengths.length) % lengths.length;
    stop = Math.max(0, Math.min(Math.round((stop * lengths[track]) / previous) + move[1], lengths[track] - 1));
    const readout = plot.use((figure) => figure.readoutAt(track, stop));
    show(readout);
    if (!readout) return;
    announcer.textContent = `${readout.entries[0].label}, ${readout.heading}: ${readout.entries[0].value}`;
  });
}
