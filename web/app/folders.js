// The recordings and tables in a folder that was dropped or chosen.

/** Past the checker's own limit, so that the refusal is its. */
const MOST_FILES = 10_001;

/** @param {string} path Within the folder. */
const isWanted = (path) => /\.(json|csv|tsv)$/i.test(path) && !/(^|\/)\./.test(path);

/**
 * A file knows only the last part of its name, and a report needs the rest.
 * @type {(file: File, path: string) => File}
 */
const named = (file, path) => new File([file], path);

/** @param {File[]} files All that a folder's picker gave. */
export function inChosenFolder(files) {
  const wanted = files.filter((file) => isWanted(file.webkitRelativePath.replace(/^[^/]*\//, "")));
  return wanted.map((file) => named(file, file.webkitRelativePath));
}

/** @param {FileSystemEntry[]} folders */
export async function inDroppedFolders(folders) {
  /** @type {File[]} */
  const files = [];
  const waiting = [...folders];
  for (const entry of waiting) {
    if (files.length === MOST_FILES) break;
    if (entry.isDirectory) {
      const inside = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry));
      for (const each of inside) if (!each.name.startsWith(".")) waiting.push(each);
    } else if (isWanted(entry.name)) {
      const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
      files.push(named(file, entry.fullPath.slice(1)));
    }
  }
  return files.sort((one, other) => one.name.localeCompare(other.name, "en"));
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
