// The demos, recordings and tables in a folder that was dropped or chosen.

/** Past the checker's own limit, so that the refusal is its. */
const MAX_FILES = 10_001;

/** @param {{ name: string }} file */
export const isDemo = ({ name }) => /\.dm_\d+$/i.test(name);

/** @param {{ name: string }} file A recording, or a table of its states. */
export const isRecording = ({ name }) => /\.(json|csv|tsv)$/i.test(name);

/** A resource fork, or an editor's lock, is named after the file that it goes with. */
const COMPANION = /\/\.[_#][^/]*$/;

/**
 * A hidden recording is still checked, since it may be the one that fails.
 * @param {string} path From the folder's own name, which may be anything.
 */
const isSkipped = (path) => (isRecording({ name: path }) ? COMPANION.test(path) : path.includes("/."));

/** @type {(one: File, other: File) => number} */
const byName = (one, other) => one.name.localeCompare(other.name, "en");

/**
 * A file knows only the last part of its name, and a report needs the rest.
 * @type {(file: File, path: string) => File}
 */
const named = (file, path) => new File([file], path);

/**
 * @param {File[]} files All that a folder's picker gave.
 * @param {(file: File) => boolean} isWanted
 */
export function inChosenFolder(files, isWanted) {
  const wanted = files.filter((file) => isWanted(file) && !isSkipped(file.webkitRelativePath));
  return wanted.map((file) => named(file, file.webkitRelativePath)).sort(byName);
}

/** @param {FileSystemEntry[]} folders */
export async function inDroppedFolders(folders) {
  /** @type {File[]} */
  const files = [];
  const waiting = [...folders];
  for (const entry of waiting) {
    if (files.length === MAX_FILES) break;
    if (entry.isDirectory) {
      const inside = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry));
      for (const each of inside) waiting.push(each);
    } else if ((isDemo(entry) || isRecording(entry)) && !isSkipped(entry.fullPath.slice(1))) {
      const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
      files.push(named(file, entry.fullPath.slice(1)));
    }
  }
  return files.sort(byName);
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
