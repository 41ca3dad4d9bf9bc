// Small conveniences over the bindings' link functions, which hold all the grammar.

/** @import { EditOptions } from "../../types/internal.js" */
/** @import { Controls, Offer } from "../../wasm/bindings.js" */
import { withSettings } from "../../wasm/bindings.js";

/**
 * The control of a setting, if the link's view has it.
 * @param {Pick<Controls, "settings">} controls
 * @param {string} name
 */
export function controlOf(controls, name) {
  return controls.settings.find((setting) => setting.name === name);
}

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
 */
export function edited(link, changes, { series, nearest } = {}) {
  try {
    return withSettings(link, Object.keys(changes), Object.values(changes), series);
  } catch (error) {
    const { fix } = /** @type {{ fix?: Offer }} */ (error);
    if (!nearest || !fix) throw error;
    return fix.link;
  }
}

/**
 * The link in a page's address. `#` may stand for `?`.
 * @param {Location} address
 */
export function linkIn({ search, hash }) {
  return search + (hash.includes("=") ? hash : "");
}
