// Carrying a dropped file to the page that opens it. It waits in this browser's own storage, and only
// until that page takes it.

import { onDrop } from "../lib/page/drops.js";
import { SITE } from "../lib/page/site.js";

const STORE = "dropped";
/** No page reads a larger file, and storing it would be slow. Its name and size are enough to refuse it. */
const MOST_CARRIED_BYTES = 250_000_000;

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
 * A recording is JSON. All else goes to the demos' page, which names whatever is not a demo.
 * @param {File} file
 */
async function pageFor(file) {
  if (/\.dm_\d/i.test(file.name) || file.size > MOST_CARRIED_BYTES) return "demo.html";
  // A folder can't be read, and the page will say so.
  const start = await file
    .slice(0, 64)
    .text()
    .catch(() => "");
  return /\.json$/i.test(file.name) || /^\s*\{\s*"/.test(start) ? "check.html" : "demo.html";
}

/**
 * Where the browser refuses to store the files, the page opens all the same, and asks for them.
 * @param {File[]} files
 */
export async function handOver(files) {
  const page = await pageFor(files[0]);
  const carried = files.map((file) => (file.size > MOST_CARRIED_BYTES ? { name: file.name, size: file.size } : file));
  await inStore((store) => store.put(carried, page)).catch(() => {});
  location.href = new URL(page, SITE).href;
}

/**
 * Gives a page the files that were handed over to it, and those of its kind that are dropped on it.
 * @param {"check.html" | "demo.html"} page
 * @param {(files: File[]) => void} open
 */
export async function receiveFiles(page, open) {
  onDrop(async (files) => ((await pageFor(files[0])) === page ? open(files) : handOver(files)));
  /** @param {IDBObjectStore} store */
  const take = (store) => {
    const request = store.get(page);
    store.delete(page);
    return request;
  };
  const files = await inStore(take).catch(() => undefined);
  if (files) open(files);
}
