// For each kind of file: the task that reads it. Its result is the WebAssembly's `OpenFile`.

/** @import { Opening } from "../../types/internal.js" */
/** @import { Task } from "../../wasm/tools.js" */
import { find } from "../map/library.js";
import { discard } from "./errors.js";
import { loadArchive } from "./suite.js";
import { loadTools } from "./tools.js";

/** @type {Record<Opening["kind"], (opening: Opening) => Promise<Task>>} */
export const READERS = {
  async demo({ files: [file] }) {
    const { checkDemoLength, openDemo } = await loadTools();
    checkDemoLength(file.size);
    return openDemo(new Uint8Array(await file.arrayBuffer()), file.name);
  },

  async recording({ files, tolerance = 0 }) {
    const { Batch } = await loadTools();
    // One byte past the limit is enough for the reader to refuse a file.
    const parts = files.map((file) => file.slice(0, Batch.maxBytes(file.name) + 1));
    const length = parts.reduce((sum, { size }) => sum + size, 0);
    Batch.checkLength(files.length, length);
    const batch = new Batch();
    try {
      for (const [index, { name }] of files.entries()) {
        const bytes = await parts[index].arrayBuffer().catch(() => undefined);
        if (bytes) batch.add(name, new Uint8Array(bytes));
        else batch.addUnreadable(name, "the browser can't read it. If it has changed since, open it again");
      }
      if (batch.hasTables()) batch.addSuite(await loadArchive());
      // A recording whose map can't be had says so itself.
      for (const name of batch.mapNames())
        await find(name).then(
          (maps) => batch.addMaps(maps),
          () => {},
        );
      return batch.check(tolerance);
    } finally {
      discard(batch);
    }
  },
};
