// Small conveniences over the WebAssembly's link functions, which hold all the grammar.

/** @import { EditOptions, Zoom } from "../../types/internal.js" */
/** @import { Control, Controls, Offer } from "../../wasm/explorer.js" */
import { withSettings, zoomed } from "../../wasm/explorer.js";

/**
 * The control of a setting, if the link's view has it.
 * @param {Pick<Controls, "settings">} controls
 * @param {string} name
 */
export function controlOf(controls, name) {
  return controls.settings.find((setting) => setting.name === name);
}

/** Whether it has a slider, or handles in the chart. @param {Control} control */
export const isSlidable = ({ slider, kind }) => Boolean(slider) || kind === "drawn";

/**
 * The number that a figure-wide setting has, if any.
 * @param {Controls} controls
 * @param {string} name
 */
export function numberOf(controls, name) {
  const value = controlOf(controls, name)?.values[0];
  return value ? Number(value) : undefined;
}

/**
 * A link with some settings changed. It throws if the result is not allowed.
 * @param {string} link
 * @param {Record<string, string>} changes
 * @param {EditOptions} [options]
 * @param {string} [kind] The kind of file that it is a query for, if any.
 */
export function edited(link, changes, { series, nearest } = {}, kind = undefined) {
  try {
    return withSettings(link, Object.keys(changes), Object.values(changes), series, kind);
  } catch (error) {
    const { fix } = /** @type {{ fix?: Offer }} */ (error);
    if (!nearest || !fix) throw error;
    return fix.link;
  }
}

/**
 * A link that shows these parts of its axes, or the nearest that it can.
 * @param {string} link
 * @param {Zoom} zoom
 * @param {string} [kind] The kind of file that it is a query for, if any.
 */
export function zoomedIn(link, { x, y }, kind) {
  const across = x ? zoomed(link, x[0], x[1], kind) : link;
  return y && y[0] < y[1] ? edited(across, { y_min: `${y[0]}`, y_max: `${y[1]}` }, { nearest: true }, kind) : across;
}

/**
 * The changes that undo a link's zoom. There are none if it is not zoomed.
 * @param {Controls} controls
 * @param {Controls} [home] The link whose zoom to return to, unless its x axis measures something else.
 */
export function zoomReset(controls, home) {
  const hasOtherAxis = home?.settings.some(
    ({ name, changesAxis, values }) => changesAxis && values[0] !== controlOf(controls, name)?.values[0],
  );
  /** @type {(link: Controls | undefined, name: string) => string} */
  const end = (link, name) => (link && controlOf(link, name)?.values[0]) || "default";
  const ends = ["min", "max", "y_min", "y_max"].map((name) => [name, end(hasOtherAxis ? undefined : home, name)]);
  return ends.some(([name, value]) => value !== end(controls, name)) ? Object.fromEntries(ends) : undefined;
}

/**
 * The link in a page's address. `#` may stand for `?`.
 * @param {Location} address
 */
export function linkIn({ search, hash }) {
  return search + (hash.includes("=") ? hash : "");
}
