// Carrying a dropped file to the page that opens it. It waits in this browser's own storage, and only
// until that page takes it. A file can't otherwise outlive a navigation.

/** @import { KnownFile } from "../../types/internal.js" */
import { SITE } from "../../lib/page/site.js";
import { storeOf } from "../../lib/page/store.js";

const inStore = storeOf("hangtime", "dropped");
/** No page reads a larger file, and storing it would be slow. Its name and size are enough to refuse it. */
export const MAX_CARRIED_BYTES = 250_000_000;

/**
 * Goes to a page with these files. Where the browser refuses to store them, the page asks for them.
 * @param {KnownFile[]} files
 * @param {string} page
 */
export async function carry(files, page) {
  const carried = files.map(({ file, kind }) => ({
    file: file.size > MAX_CARRIED_BYTES ? { name: file.name, size: file.size } : file,
    kind,
  }));
  await inStore((store) => store.put(carried, page)).catch(() => {});
  location.href = new URL(page, SITE).href;
}

/**
 * Takes the files that were carried to a page, if there are any.
 * @param {string} page
 * @returns {Promise<KnownFile[] | undefined>}
 */
export function takeCarried(page) {
  /** @param {IDBObjectStore} store */
  const take = (store) => {
    const request = store.get(page);
    store.delete(page);
    return request;
  };
  return inStore(take).catch(() => undefined);
}
