// This browser's own storage.

/**
 * Makes a way to use a database that has one store. Each use is a transaction, and gives its request's result.
 * @param {string} database
 * @param {string} name
 * @returns {<T>(use: (store: IDBObjectStore) => IDBRequest<T>) => Promise<T>}
 */
export function storeOf(database, name) {
  return (use) =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => opening.result.createObjectStore(name);
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        const transaction = opening.result.transaction(name, "readwrite");
        const request = use(transaction.objectStore(name));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
        opening.result.close();
      };
    });
}
