// Asking for figures, and for files to be read. The work is done in one shared Worker, or on the main
// thread where a page doesn't allow one.

/** @import { HeldFile, MapAnswers, MapRequest, Opening, Progress, Question, Reply, Request, Source, StudyResult, Summaries } from "../../types/internal.js" */
/** @import { StepReport } from "../../wasm/explorer.js" */
import { lateModule } from "../page/loading.js";
import { loadExplorer } from "./explorer.js";

const MAIN_THREAD_SLICE_MS = 10;
const WORKER_PATIENCE_MS = 4000;

/** @type {Map<number, (reply: Reply) => void>} */
const listeners = new Map();
/** @type {Promise<void> | undefined} */
let connection;
/** Requests made while the Worker was starting.
 * @type {Request[]} */
const waiting = [];
/** Sends a request at once, so that the Worker computes while the page updates its controls.
 * @type {(request: Request) => unknown} */
let send = (request) => waiting.push(request);
let lastNumber = 0;
const loadHost = lateModule(new URL("./host.js", import.meta.url), () => import("./host.js"));

/** @param {Reply} reply */
function deliver(reply) {
  listeners.get(reply.ticket)?.(reply);
}

function newWorker() {
  const address = new URL("./worker.js", import.meta.url);
  if (address.origin === location.origin) return new Worker(address, { type: "module" });
  // A Worker must come from the page's origin, but it may import from any.
  const script = new Blob([`import ${JSON.stringify(address.href)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(script), { type: "module" });
}

/** @returns {Promise<Worker>} */
function startWorker() {
  return new Promise((resolve, reject) => {
    const worker = newWorker();
    const giveUp = () => {
      worker.terminate();
      reject(new Error("The Worker did not start."));
    };
    worker.onerror = worker.onmessageerror = giveUp;
    loadExplorer()
      .then((module) => {
        const timer = setTimeout(giveUp, WORKER_PATIENCE_MS);
        worker.onmessage = () => {
          clearTimeout(timer);
          worker.onerror = null;
          worker.onmessage = ({ data }) => deliver(data);
          resolve(worker);
        };
        worker.postMessage(module);
      })
      .catch(giveUp);
  });
}

async function findHost() {
  const worker = await startWorker().catch(() => undefined);
  if (worker) {
    send = (request) => worker.postMessage(request);
    return;
  }
  await loadExplorer();
  const host = new (await loadHost()).Host(deliver, MAIN_THREAD_SLICE_MS);
  send = (request) => setTimeout(() => host.handle(request));
}

/** Loads the first build. A client can be used once this resolves, though the Worker may still be starting. */
export async function connect() {
  connection ??= findHost().then(
    () => waiting.splice(0).forEach(send),
    ({ name, message }) => {
      connection = undefined;
      for (const { ticket } of waiting.splice(0)) deliver({ ticket, kind: "error", name, message });
    },
  );
  await loadExplorer();
}

/**
 * One task at a time, whose result is held until the next. Asking for another cancels the last, whose
 * promise then gives nothing.
 */
export class Client {
  #id = ++lastNumber;
  #abandon = () => {};
  /** @type {Source} */
  #source = { query: "", files: [] };

  /**
   * Works out a figure, and holds its runs for the inspector.
   * @param {Source} source
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<StudyResult | undefined>}
   */
  study({ query, files }, onProgress) {
    this.#source = { query, files: files.map(({ id, kind, map }) => ({ id, kind, map })) };
    return this.#run({ kind: "study", source: this.#source }, onProgress);
  }

  /**
   * Reads files, and holds them for other clients' sources.
   * @template {Opening["kind"]} Kind
   * @param {Opening & { kind: Kind }} opening
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<(HeldFile & Summaries[Kind]) | undefined>}
   */
  async open(opening, onProgress) {
    const summary = await this.#run({ kind: "open", opening }, onProgress);
    return summary && { ...summary, id: this.#id, kind: opening.kind };
  }

  /**
   * @param {number} series
   * @param {number} step
   * @returns {Promise<[report: StepReport, diagrams: Uint8Array, markers: Uint8Array]>}
   */
  inspect(series, step) {
    return this.#ask({ kind: "inspect", series, step }).answer;
  }

  /**
   * A series' run, as the text of a file.
   * @param {number} series
   * @param {"json" | "csv"} format
   * @returns {Promise<string>}
   */
  record(series, format) {
    // It is run afresh, by a client of its own, in the build that can write recordings.
    const writer = new Client();
    return writer.#run({ kind: "record", source: this.#source, series, format }).finally(() => writer.release());
  }

  /**
   * Opens maps, or lists or forgets those that are kept.
   * @template {MapRequest} Asked
   * @param {Asked} request
   * @returns {Promise<MapAnswers[Asked["action"]]>}
   */
  maps(request) {
    return this.#ask({ kind: "maps", request }).answer;
  }

  /** Stops any work, and frees what is held. */
  release() {
    this.#abandon();
    send({ kind: "release", client: this.#id, ticket: 0 });
  }

  /**
   * @param {Question} question
   * @param {(progress: Progress) => void} [onProgress]
   */
  #run(question, onProgress) {
    this.#abandon();
    const { answer, abandon } = this.#ask(question, onProgress);
    this.#abandon = abandon;
    return answer;
  }

  /**
   * @param {Question} question
   * @param {(progress: Progress) => void} [onProgress]
   */
  #ask(question, onProgress) {
    // After a failure to start, this tries again.
    if (!connection) connect().catch(() => {});
    const ticket = ++lastNumber;
    let abandon = () => {};
    const answer = new Promise((resolve, reject) => {
      abandon = () => resolve(undefined);
      listeners.set(ticket, (reply) => {
        if (reply.kind === "progress") onProgress?.(reply);
        else if (reply.kind === "result") resolve(reply.result);
        else reject(Object.assign(new Error(reply.message), { name: reply.name, fix: reply.fix }));
      });
      send({ ...question, client: this.#id, ticket });
    });
    return { answer: answer.finally(() => listeners.delete(ticket)), abandon };
  }
}
