// Handing a porter's files to the WebAssembly.

import { discard } from "./errors.js";
import { loadArchive } from "./suite.js";
import { loadTools } from "./tools.js";

/**
 * @param {File[]} files
 * @param {number} tolerance
 */
export async function startChecking(files, tolerance) {
  const { Files } = await loadTools();
  // One byte past the limit is enough for the reader to refuse a file.
  const parts = files.map((file) => file.slice(0, Files.mostBytes(file.name) + 1));
  const length = parts.reduce((sum, { size }) => sum + size, 0);
  Files.checkLength(files.length, length);
  const batch = new Files();
  try {
    for (const [index, { name }] of files.entries()) {
      const bytes = await parts[index].arrayBuffer().catch(() => undefined);
      if (bytes) batch.add(name, new Uint8Array(bytes));
      else batch.addUnreadable(name, "the browser can't read it. If it has changed since, open it again");
    }
    if (batch.hasTables()) batch.addSuite(await loadArchive());
    return batch.check(tolerance);
  } finally {
    discard(batch);
  }
}
