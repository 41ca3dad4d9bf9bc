// The files that are worth opening in a folder that was dropped or chosen.

/** @import { KnownFile } from "../../types/internal.js" */
import { loadTools } from "../../lib/engine/tools.js";

/** One more than the checker's own limit, so that the refusal is its. */
const MAX_FILES = 10_001;

/** @param {File[]} files All that a folder's picker gave. */
export function inChosenFolder(files) {
  return worthOpening(files.map((file) => ({ path: file.webkitRelativePath, load: async () => file })));
}

/** @param {FileSystemEntry[]} folders */
export async function inDroppedFolders(folders) {
  const entries = [...folders];
  for (const entry of entries) {
    if (!entry.isDirectory) continue;
    for (const inside of await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry))) entries.push(inside);
  }
  const files = /** @type {FileSystemFileEntry[]} */ (entries.filter(({ isFile }) => isFile));
  return worthOpening(
    files.map((entry) => ({
      path: entry.fullPath.slice(1),
      load: () => new Promise((...ends) => entry.file(...ends)),
    })),
  );
}

/**
 * @param {{ path: string, load: () => Promise<File> }[]} found Each path begins with the folder's own name.
 * @returns {Promise<KnownFile[]>}
 */
async function worthOpening(found) {
  const { kindInFolder } = await loadTools();
  const files = [];
  for (const { path, load } of found) {
    const kind = kindInFolder(path.slice(path.indexOf("/") + 1));
    // A file knows only the last part of its name, and a report needs the rest.
    if (kind) files.push({ file: new File([await load()], path), kind });
    if (files.length === MAX_FILES) break;
  }
  return files.sort((one, other) => one.file.name.localeCompare(other.file.name, "en"));
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((...ends) => reader.readEntries(...ends));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}
