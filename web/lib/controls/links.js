// Small conveniences over the bindings' link functions, which hold all the grammar.

/** @import { EditOptions } from "../../types/internal.js" */
/** @import { Controls, Offer } from "../../wasm/bindings.js" */
import { withSetting } from "../../wasm/bindings.js";

/**
 * The number that a figure-wide setting has, if any.
 * @param {Controls} controls
 * @param {string} name
 */
export function numberOf(controls, name) {
  const value = controls.settings.find((setting) => setting.name === name)?.values[0];
  return value ? Number(value) : undefined;
}

/**
 * A link with some settings changed. It throws if a value is not allowed.
 * @param {string} link
 * @param {Record<string, string>} changes
 * @param {EditOptions} [options]
 */
export function edited(link, changes, { series, nearest } = {}) {
  let result = link;
  for (const [name, value] of Object.entries(changes)) {
    try {
      result = withSetting(result, name, value, series);
    } catch (error) {
      const { fix } = /** @type {{ fix?: Offer }} */ (error);
      if (!nearest || !fix) throw error;
      result = fix.link;
    }
  }
  return result;
}

/**
 * The link in a page's address. `#` may stand for `?`.
 * @param {Location} address
 */
export function linkIn({ search, hash }) {
  return search + (hash.includes("=") ? hash : "");
}
