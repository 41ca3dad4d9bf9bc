// Carrying a dropped file to the page that opens it. It waits in this browser's own storage, and only
// until that page takes it.

import { SITE } from "../lib/page/site.js";

const STORE = "dropped";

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
 * Where the browser refuses to store the file, the page opens all the same, and asks for it.
 * @param {File} file
 * @param {string} page
 */
export async function handOver(file, page) {
  await inStore((store) => store.put(file, page)).catch(() => {});
  location.href = new URL(page, SITE).href;
}

/**
 * @param {string} page
 * @returns {Promise<File | undefined>}
 */
export function takeHandedOver(page) {
  /** @param {IDBObjectStore} store */
  const take = (store) => {
    const request = store.get(page);
    store.delete(page);
    return request;
  };
  return inStore(take).catch(() => undefined);
}
