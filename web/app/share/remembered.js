// What an author has picked in Share that is no part of a link. It lasts as long as the tab.

const PREFIX = "hangtime-share-";

/** A browser can refuse a page its storage.
 * @type {Map<string, string>} */
const inMemory = new Map();

/** @param {string} name */
export function remembered(name) {
  try {
    return inMemory.get(name) ?? sessionStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  inMemory.set(name, value);
  try {
    sessionStorage.setItem(PREFIX + name, value);
  } catch {}
}
