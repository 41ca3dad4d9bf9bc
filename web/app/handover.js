// Carrying a dropped file to the page that opens it. It waits in this browser's own storage, and only
// until that page takes it.

import { onDrop } from "../lib/page/drops.js";
import { SITE } from "../lib/page/site.js";
import { inDroppedFolders, isDemo, isRecording } from "./folders.js";

const STORE = "dropped";
const DEMO_ENDING = /\.dm_\d/i;
/** No page reads a larger file, and storing it would be slow. Its name and size are enough to refuse it. */
const MAX_CARRIED_BYTES = 250_000_000;

/**
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
function inStore(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("hangtime");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = use(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/**
 * The page that opens a file, where its name or its bytes say.
 * @param {File | undefined} file There is none in a folder that has nothing to open.
 */
async function pageFor(file) {
  if (!file) return;
  if (DEMO_ENDING.test(file.name) || file.size > MAX_CARRIED_BYTES) return "demo.html";
  if (isRecording(file)) return "check.html";
  // A folder can't be read, and the page will say so.
  /** @param {Blob} part */
  const textOf = (part) => part.text().catch(() => "");
  const start = await textOf(file.slice(0, 64));
  if (/^\s*\{\s*"/.test(start)) return "check.html";
  if (!start.startsWith("PK")) return;
  // A zip ends with its files' names.
  const names = await textOf(file.slice(-20_000));
  if (DEMO_ENDING.test(names)) return "demo.html";
  if (/\.(json|csv|tsv)/i.test(names)) return "check.html";
}

/**
 * Puts a folder's demos or its recordings in its place. One that has both gives its demos, except to
 * the page that checks recordings. One that can't be read is left for the page to refuse.
 * @param {File[]} files
 * @param {FileSystemEntry[]} folders
 * @param {string} [page] The one that they were dropped on.
 */
async function unfolded(files, folders, page) {
  const inside = await inDroppedFolders(folders).catch(() => undefined);
  if (!inside) return files;
  const [demos, recordings] = [inside.filter(isDemo), inside.filter(isRecording)];
  const wantsRecordings = demos.length === 0 || (page === "check.html" && recordings.length > 0);
  const loose = files.filter((file) => !folders.some(({ name }) => name === file.name));
  return [...(wantsRecordings ? recordings : demos), ...loose];
}

/**
 * Where the browser refuses to store the files, the page opens all the same, and asks for them.
 * @param {File[]} files
 * @param {string} page
 */
async function carry(files, page) {
  const carried = files.map((file) => (file.size > MAX_CARRIED_BYTES ? { name: file.name, size: file.size } : file));
  await inStore((store) => store.put(carried, page)).catch(() => {});
  location.href = new URL(page, SITE).href;
}

/**
 * What no page claims goes to the demos' page, which names whatever is not a demo.
 * @param {File[]} dropped
 * @param {FileSystemEntry[]} folders
 */
export async function handOver(dropped, folders) {
  const files = await unfolded(dropped, folders);
  await carry(files, (await pageFor(files[0])) ?? "demo.html");
}

/**
 * Gives a page the files that were handed over to it, and those dropped on it that are no other page's.
 * @param {"check.html" | "demo.html"} page
 * @param {(files: File[]) => void} open
 */
export async function receiveFiles(page, open) {
  onDrop(async (dropped, folders) => {
    const files = await unfolded(dropped, folders, page);
    const owner = (await pageFor(files[0])) ?? page;
    return owner === page ? open(files) : carry(files, owner);
  });
  /** @param {IDBObjectStore} store */
  const take = (store) => {
    const request = store.get(page);
    store.delete(page);
    return request;
  };
  const files = await inStore(take).catch(() => undefined);
  if (files) open(files);
}
