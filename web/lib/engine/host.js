// Runs each client's task in slices and holds its result, in a Worker or on the main thread.

/** @import { Reply, Request } from "../../types/internal.js" */
/** @import { OpenFile, Study, Task } from "../../wasm/tools.js" */
import { mapOf, Source } from "../../wasm/explorer.js";
import { lateModule } from "../page/loading.js";
import { discard, explained } from "./errors.js";
import { loadTools } from "./tools.js";

const STEPS_BETWEEN_LOOKS = 4096;
/** A task that cut another short is likely part of a drag. It rests after its preview, so as not to slow the next one's. */
const REST_MS = 100;

const loadReaders = lateModule(new URL("./readers.js", import.meta.url), () => import("./readers.js"));

const loadLibrary = lateModule(new URL("../map/library.js", import.meta.url), () => import("../map/library.js"));

/** Lets waiting messages and events through. A timer would be slowed in a hidden tab. */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

function rest() {
  return new Promise((resolve) => setTimeout(resolve, REST_MS));
}

export class Host {
  /** Each client's latest ticket to run, and the result of its task once that is done.
   * @type {Map<number, { ticket: number, held?: Study | OpenFile }>} */
  #slots = new Map();
  #reply;
  #sliceMs;

  /**
   * @param {(reply: Reply) => void} reply
   * @param {number} sliceMs How long the thread may be held.
   */
  constructor(reply, sliceMs) {
    this.#reply = reply;
    this.#sliceMs = sliceMs;
  }

  /** @param {Request} request */
  async handle(request) {
    const { client, ticket } = request;
    try {
      const result = await this.#answer(request);
      if (result !== undefined) this.#reply({ ticket, kind: "result", result });
    } catch (error) {
      if (this.#slots.get(client)?.ticket === ticket) this.#empty(client);
      const { name, message, fix } = /** @type {Error & { fix?: null }} */ (explained(error));
      this.#reply({ ticket, kind: "error", name, message, fix });
    }
  }

  /**
   * Gives nothing for a request that was cancelled, or that needs no answer.
   * @param {Request} request
   */
  async #answer(request) {
    const { client, ticket } = request;
    if (request.kind === "maps") return (await loadLibrary()).answer(request.request);
    if (request.kind === "inspect") {
      const study = /** @type {Study | undefined} */ (this.#slots.get(client)?.held);
      if (!study) throw new Error("The figure is still being worked out.");
      return study.inspect(request.series, request.step);
    }
    const last = this.#slots.get(client);
    const cutsShort = last !== undefined && !last.held;
    this.#empty(client);
    if (request.kind === "release") return;

    this.#slots.set(client, { ticket });
    const held = await this.#finish(await this.#taskFor(request), request, cutsShort);
    if (!held) return;
    this.#slots.set(client, { ticket, held });
    return request.kind === "record" ? held.recording(request.series, request.format) : held.summary();
  }

  /** @param {number} client */
  #empty(client) {
    discard(this.#slots.get(client)?.held);
    this.#slots.delete(client);
  }

  /**
   * @param {Request & { kind: "open" | "study" | "record" }} request
   * @returns {Promise<Task>}
   */
  async #taskFor(request) {
    if (request.kind === "open") return (await loadReaders()).READERS[request.opening.kind](request.opening);
    const { query, files } = request.source;
    const [map, checksum] = files.length === 0 ? mapOf(query) : [];
    if (request.kind === "study" && files.length === 0 && !map) return new Source(query).task();
    const wanted = files[0]?.map;
    const [tools, maps] = await Promise.all([
      loadTools(),
      (map || wanted) && loadLibrary().then(({ find, atHand }) => (wanted ? atHand(wanted) : find(map, checksum))),
    ]);
    const open = files.map(({ id }) => /** @type {OpenFile | undefined} */ (this.#slots.get(id)?.held));
    if (!open.every((file) => file !== undefined)) throw new Error("That file has been closed.");
    const source = new tools.Source(query);
    for (const file of open) source.add(file);
    if (maps) source.addMaps(maps);
    return source.task();
  }

  /**
   * Gives the task's result, or nothing if its client has asked for another.
   * @param {Task} task
   * @param {Request} request
   * @param {boolean} cutsShort
   */
  async #finish(task, { client, ticket }, cutsShort) {
    let mayRest = cutsShort;
    try {
      let sliceEnd = performance.now() + this.#sliceMs;
      while (this.#slots.get(client)?.ticket === ticket) {
        const result = task.advance(STEPS_BETWEEN_LOOKS);
        if (result) return result;
        const preview = task.preview();
        if (preview || performance.now() > sliceEnd) {
          this.#reply({ ticket, kind: "progress", fraction: task.fraction, preview });
          await (preview && mayRest ? rest() : breathe());
          mayRest &&= !preview;
          sliceEnd = performance.now() + this.#sliceMs;
        }
      }
    } finally {
      discard(task);
    }
  }
}
