// From a file to its maps, and from a name to the map: this browser's, the project's own, or the site's.
// It runs where the figures are worked out.

/** @import { MapRequest, OpenedMaps, PackedMap } from "../../types/internal.js" */
/** @import { MapSet } from "../../wasm/tools.js" */
import { ownMap } from "../../wasm/explorer.js";
import { discard, messageOf } from "../engine/errors.js";
import { loadTools } from "../engine/tools.js";
import { LoadError } from "../page/loading.js";
import { SITE } from "../page/site.js";
import { allKept, forget, keep, kept } from "./shelf.js";

/** So many maps stay read, for the figures of one page. */
const MAX_READ = 4;

/** The maps that have been read, by their stamps. The latest to be used is last.
 * @type {Map<string, Promise<MapSet>>} */
const read = new Map();
/** The site's maps that have been fetched.
 * @type {Map<string, PackedMap>} */
const fetched = new Map();

/** @param {MapRequest} request */
export async function answer(request) {
  if (request.action === "open") return open(request.files, request.wanted);
  if (request.action === "forget") await forget(request.names);
  return allKept();
}

/**
 * A set with one map in it, which the caller must use at once and not free. Of several files with its name,
 * it is the one that has a checksum, or else the first.
 * @param {string} name
 * @param {string} [checksum]
 */
export async function find(name, checksum = "") {
  const { MapSet } = await loadTools();
  if (name === ownMap()) return remembered(name, async () => new MapSet());
  const own = await kept(name);
  /** @param {PackedMap} map */
  const fits = async (map) => (await setOf(map)).read(name).startsWith(checksum.toLowerCase());
  if (own && (!checksum || (await fits(own)))) return setOf(own);
  const hosted = await (own ? onSite(name).catch(() => undefined) : onSite(name));
  const map = hosted && (!own || (await fits(hosted))) ? hosted : own;
  if (map) return setOf(map);
  const message = `This site doesn't have the map ${name}, and this browser hasn't kept it.`;
  throw Object.assign(new Error(message), { name: "MissingMap" });
}

/**
 * The same, for a file that can do without its map. The site isn't asked, since that would tell it of the file.
 * @param {string} name
 */
export async function atHand(name) {
  const own = await kept(name);
  return own && setOf(own);
}

/**
 * Keeps the maps of some files, once the one that is to be shown has proved sound.
 * @param {File[]} files
 * @param {string} [wanted] The name of the map to show, if they have it.
 * @returns {Promise<OpenedMaps>}
 */
async function open(files, wanted) {
  /** Of two with one name the game uses the later archive's. @type {Map<string, PackedMap>} */
  const maps = new Map();
  const faults = [];
  for (const file of [...files].sort((one, other) => one.name.localeCompare(other.name, "en"))) {
    try {
      for (const map of await mapsIn(file, file.name)) maps.set(map.name, map);
    } catch (error) {
      faults.push(`${file.name}: ${messageOf(error)}`);
    }
  }
  const names = [...maps.keys()];
  const isNamesake = (/** @type {string} */ name) => files[0].name.toLowerCase().startsWith(`${name}.`);
  const shown = maps.get(wanted ?? "") ?? maps.get(names.find(isNamesake) ?? names[0]);
  if (!shown) throw new Error(faults[0]);
  const { MapSet } = await loadTools();
  if (shown.name === ownMap()) throw new Error(`The built-in map is named ${ownMap()}. Give this file another name.`);
  const checksum = (await setOf(shown)).read(shown.name).slice(0, MapSet.checksumDigits());
  await keep([...maps.values()].filter(({ name, refusal }) => !refusal && name !== ownMap()));
  return { name: shown.name, checksum };
}

/**
 * Only an archive's directory is loaded, so its size doesn't matter.
 * @param {Blob} blob
 * @param {string} fileName
 * @returns {Promise<PackedMap[]>}
 */
async function mapsIn(blob, fileName) {
  const file = new (await loadTools()).MapFile(blob.size);
  try {
    for (;;) {
      const { wants, maps } = file.list(fileName);
      const stamp = `${Math.random()}`;
      if (wants.length === 0)
        return maps.map((map) => ({ ...map, blob: blob.slice(...map.range), stamp: stamp + map.name }));
      const pieces = await Promise.all(wants.map((range) => bytesOf(blob.slice(...range))));
      for (const [index, [start]] of wants.entries()) file.add(start, pieces[index]);
    }
  } finally {
    discard(file);
  }
}

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {PackedMap} map */
function setOf({ name, blob, isDeflated, check, refusal, stamp }) {
  return remembered(stamp, async () => {
    if (refusal) throw new Error(refusal);
    const [{ MapSet }, bytes] = await Promise.all([loadTools(), bytesOf(blob)]);
    const set = new MapSet();
    set.add(name, bytes, isDeflated, Float64Array.from(check));
    return set;
  });
}

/**
 * @param {string} stamp
 * @param {() => Promise<MapSet>} make
 */
function remembered(stamp, make) {
  const set = read.get(stamp) ?? make();
  read.delete(stamp);
  read.set(stamp, set);
  set.catch(() => read.delete(stamp));
  // One that is dropped is left to be collected, since a figure may be about to use it.
  if (read.size > MAX_READ) read.delete([...read.keys()][0]);
  return set;
}

/** @param {string} name */
async function onSite(name) {
  for (const fileName of [`${name}.bsp`, `${name}.pk3`]) {
    if (fetched.has(name)) break;
    const address = new URL(`maps/${encodeURIComponent(fileName)}`, SITE);
    // A redirect could lead to another origin.
    const response = await fetch(address, { redirect: "manual" }).catch((cause) => {
      // From another origin, a host's refusal may lack the header that would let it be seen.
      if (address.origin === location.origin) throw new LoadError(`map ${name}`, cause);
    });
    // Some hosts answer every address with their front page.
    if (!response?.ok || response.headers.get("content-type")?.startsWith("text/html")) continue;
    const map = (await mapsIn(await response.blob(), fileName)).find((map) => map.name === name);
    if (map) fetched.set(name, map);
  }
  return fetched.get(name);
}
