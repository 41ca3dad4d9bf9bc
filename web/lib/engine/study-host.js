// Runs studies in slices and answers questions about them, in a Worker or on the main thread.

/** @import { Reply, Request, Source } from "../../types/internal.js" */
/** @import { Study } from "../../wasm/bindings.js" */
/** @import { Checked, Demo } from "../../wasm/tools.js" */
import { Job } from "../../wasm/bindings.js";
import { lateModule } from "../page/loading.js";
import { discard, explained } from "./errors.js";
import { loadTools } from "./tools.js";
import { loadViews } from "./views.js";

const STEPS_BETWEEN_LOOKS = 4096;

const loadChecking = lateModule(new URL("./checking.js", import.meta.url), () => import("./checking.js"));

/** Lets waiting messages and events through. A timer would be slowed in a hidden tab. */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

export class StudyHost {
  /** Each client's latest ticket to run, and its study, demo or checked files once that is done.
   * @type {Map<number, { ticket: number, study?: Study, demo?: Demo, checked?: Checked }>} */
  #clients = new Map();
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
      if (this.#clients.get(client)?.ticket === ticket) this.#clients.delete(client);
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
    // A failure is reported when the build is needed.
    if (request.kind === "prepare") return void (request.build === "tools" ? loadTools : loadViews)().catch(() => {});
    const last = this.#clients.get(client);
    if (request.kind === "inspect") {
      if (!last?.study) throw new Error("The figure is still being worked out.");
      return last.study.inspect(request.series, request.step);
    }
    discard(last?.study ?? last?.demo ?? last?.checked);
    this.#clients.delete(client);
    if (request.kind === "release") return;

    this.#clients.set(client, { ticket });
    if (request.kind === "open") return this.#open(request.file, request);
    if (request.kind === "check") return this.#check(request);
    const { source } = request;
    if (request.kind === "record") {
      const study = await this.#finish(await this.#jobWithTools(source), request);
      try {
        return study?.recording(request.series, request.format);
      } finally {
        discard(study);
      }
    }
    const study = await this.#finish(
      typeof source === "string"
        ? (Job.ofEarlyLink(source) ?? (await loadViews()).Job.ofLink(source))
        : await this.#jobWithTools(source),
      request,
    );
    if (!study) return;
    this.#clients.set(client, { ticket, study });
    return { figure: study.figure(), runs: study.runs(), matches: study.matches(), firstStep: study.firstStep() };
  }

  /**
   * @param {File} file
   * @param {Request} request
   */
  async #open(file, request) {
    const { DemoReading } = await loadTools();
    DemoReading.checkLength(file.size);
    const demo = await this.#finish(new DemoReading(new Uint8Array(await file.arrayBuffer()), file.name), request);
    if (!demo) return;
    this.#clients.set(request.client, { ticket: request.ticket, demo });
    const contents = demo.contents();
    return { ...contents, traces: contents.players.map((_, player) => demo.trace(player)) };
  }

  /** @param {Request & { kind: "check" }} request */
  async #check(request) {
    const { startChecking } = await loadChecking();
    const checked = await this.#finish(await startChecking(request.files, request.tolerance), request);
    if (!checked) return;
    this.#clients.set(request.client, { ticket: request.ticket, checked });
    return checked.report();
  }

  /** @param {Source} source */
  async #jobWithTools(source) {
    const { Job } = await loadTools();
    if (typeof source === "string") return Job.ofLink(source);
    if ("checked" in source) {
      const checked = this.#clients.get(source.checked)?.checked;
      if (!checked) throw new Error("That file has been closed.");
      return checked.job(source.file, source.zoom?.x?.[0], source.zoom?.x?.[1]);
    }
    const [demo, rival] = source.demos.map((client) => this.#clients.get(client)?.demo);
    if (!demo) throw new Error("That demo has been closed.");
    return rival ? demo.race(source.link, rival) : demo.job(source.link);
  }

  /**
   * @template Finished
   * @param {Pick<Job, "fraction" | "free"> & { preview?: Job["preview"], advance(steps: number): Finished | undefined }} job
   * @param {Request} request
   */
  async #finish(job, { client, ticket }) {
    try {
      let sliceEnd = performance.now() + this.#sliceMs;
      while (this.#clients.get(client)?.ticket === ticket) {
        const study = job.advance(STEPS_BETWEEN_LOOKS);
        if (study) return study;
        const preview = job.preview?.();
        if (preview || performance.now() > sliceEnd) {
          this.#reply({ ticket, kind: "progress", fraction: job.fraction, preview });
          await breathe();
          sliceEnd = performance.now() + this.#sliceMs;
        }
      }
    } finally {
      discard(job);
    }
  }
}
