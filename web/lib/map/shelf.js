// The maps that this browser has opened. Each is kept as it was packed, and never leaves the browser.

/** @import { KeptMap, PackedMap } from "../../types/internal.js" */
import { storeOf } from "../page/store.js";

const inStore = storeOf("hangtime-maps", "maps");

/** Those that are being stored, or that the browser won't store. They last as long as the page.
 * @type {Map<string, PackedMap>} */
const unstored = new Map();

/** @param {PackedMap[]} maps Each takes the place of any with its name. */
export async function keep(maps) {
  for (const map of maps) unstored.set(map.name, map);
  try {
    await inStore((store) => maps.map((map) => store.put(map, map.name))[0]);
    // A dropped file can't be read once it has changed, and its stored copy can.
    for (const map of maps) if (unstored.get(map.name) === map) unstored.delete(map.name);
  } catch {}
}

/**
 * @param {string} name
 * @returns {Promise<PackedMap | undefined>}
 */
export async function kept(name) {
  return unstored.get(name) ?? inStore((store) => store.get(name)).catch(() => undefined);
}

/** @returns {Promise<KeptMap[]>} In order of name. */
export async function allKept() {
  /** @type {PackedMap[]} */
  const stored = await inStore((store) => store.getAll()).catch(() => []);
  const all = [...stored.filter(({ name }) => !unstored.has(name)), ...unstored.values()];
  const told = all.map(({ name, blob }) => ({ name, bytes: blob.size, isStored: !unstored.has(name) }));
  return told.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}

/** @param {string[]} names */
export async function forget(names) {
  const stored = names.filter((name) => !unstored.delete(name));
  if (stored.length > 0) await inStore((store) => stored.map((name) => store.delete(name))[0]);
}
