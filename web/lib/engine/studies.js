// Asking for figures. They are computed in one shared Worker, or on the main thread where a page
// doesn't allow one.

/** @import { CheckedFiles, OpenedDemo, Progress, Question, Reply, Request, Source, StudyResult } from "../../types/internal.js" */
/** @import { StepReport } from "../../wasm/bindings.js" */
import { lateModule } from "../page/loading.js";
import { loadEngine } from "./bindings.js";

const MAIN_THREAD_SLICE_MS = 10;
const WORKER_PATIENCE_MS = 4000;

/** @type {Map<number, (reply: Reply) => void>} */
const listeners = new Map();
/** @type {Promise<void> | undefined} */
let connection;
/** Requests made while the Worker was starting.
 * @type {Request[]} */
const waiting = [];
/** It sends at once, so that the Worker computes while the page updates its controls.
 * @type {(request: Request) => unknown} */
let send = (request) => waiting.push(request);
let lastNumber = 0;
const loadHost = lateModule(new URL("./study-host.js", import.meta.url), () => import("./study-host.js"));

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
    loadEngine()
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
  await loadEngine();
  const host = new (await loadHost()).StudyHost(deliver, MAIN_THREAD_SLICE_MS);
  send = (request) => setTimeout(() => host.handle(request));
}

/** A client can be used once this has resolved. The Worker may still be starting then. */
export async function connect() {
  connection ??= findHost().then(
    () => waiting.splice(0).forEach(send),
    ({ name, message }) => {
      connection = undefined;
      for (const { ticket } of waiting.splice(0)) deliver({ ticket, kind: "error", name, message });
    },
  );
  await loadEngine();
}

/**
 * Starts fetching a build that loads late, for a reader who seems about to need it.
 * @param {"views" | "tools"} build
 */
export function prepare(build) {
  send({ kind: "prepare", build, client: 0, ticket: 0 });
}

/** One study at a time: asking for another cancels the last, whose promise then gives nothing. */
export class StudyClient {
  #client = ++lastNumber;
  #abandon = () => {};
  /** @type {Source} */
  #source = "";

  /**
   * @param {Source} source
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<StudyResult | undefined>}
   */
  run(source, onProgress) {
    this.#abandon();
    this.#source = source;
    const { answer, abandon } = this.#ask({ kind: "run", source }, onProgress);
    this.#abandon = abandon;
    return answer;
  }

  /**
   * Reads a demo, and holds it until it is released. Its `id` is what a source names it by.
   * @param {File} file
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<OpenedDemo | undefined>}
   */
  openDemo(file, onProgress) {
    return this.#hold({ kind: "open", file }, onProgress);
  }

  /**
   * Checks recordings, and holds them until the next are. Its `id` is what a source names them by.
   * @param {File[]} files
   * @param {number} tolerance
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<CheckedFiles | undefined>}
   */
  check(files, tolerance, onProgress) {
    return this.#hold({ kind: "check", files, tolerance }, onProgress);
  }

  /**
   * @param {number} series
   * @param {number} step
   * @returns {Promise<[report: StepReport, diagram: Uint8Array]>}
   */
  inspect(series, step) {
    return this.#ask({ kind: "inspect", series, step }).answer;
  }

  /**
   * @param {number} series
   * @param {"json" | "csv"} format
   * @returns {Promise<string>}
   */
  record(series, format) {
    // It is run afresh, by a client of its own, in the build that can write recordings.
    const writer = new StudyClient();
    return writer.#ask({ kind: "record", source: this.#source, series, format }).answer.finally(() => writer.release());
  }

  /** Stops any work, and frees the last study. */
  release() {
    this.#source = "";
    this.#abandon();
    send({ kind: "release", client: this.#client, ticket: 0 });
  }

  /**
   * @param {Question} question
   * @param {(progress: Progress) => void} onProgress
   */
  async #hold(question, onProgress) {
    this.#abandon();
    const { answer, abandon } = this.#ask(question, onProgress);
    this.#abandon = abandon;
    const contents = await answer;
    return contents && { ...contents, id: this.#client };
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
      send({ ...question, client: this.#client, ticket });
    });
    return { answer: answer.finally(() => listeners.delete(ticket)), abandon };
  }
}
