// Runs studies in slices and answers questions about them, in a Worker or on the main thread.

/** @import { Reply, Request } from "../types/internal.js" */
/** @import { Study } from "../wasm/bindings.js" */
import { Job } from "../wasm/bindings.js";

const STEPS_BETWEEN_LOOKS = 4096;

/** Lets waiting messages and events through. A timer would be slowed in a hidden tab. */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

export class StudyHost {
  /** Each client's latest ticket to run, and its study once that is done.
   * @type {Map<number, { ticket: number, study?: Study }>} */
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
      if (request.kind === "inspect" || request.kind === "record") {
        const study = this.#clients.get(client)?.study;
        if (!study) throw new Error("The figure is still being worked out.");
        const result =
          request.kind === "inspect"
            ? study.inspect(request.series, request.step)
            : study.recording(request.series, request.format);
        this.#reply({ ticket, kind: "result", result });
        return;
      }
      this.#clients.get(client)?.study?.free();
      this.#clients.delete(client);
      if (request.kind === "run") await this.#run(request);
    } catch (error) {
      const { message, fix } = /** @type {Error & { fix?: null }} */ (error);
      this.#reply({ ticket, kind: "error", message, fix });
    }
  }

  /** @param {Request & { kind: "run" }} request */
  async #run({ client, ticket, source }) {
    const job = typeof source === "string" ? Job.ofLink(source) : Job.ofRecording(source.bytes, source.tolerance);
    this.#clients.set(client, { ticket });
    try {
      let sliceEnd = performance.now() + this.#sliceMs;
      while (this.#clients.get(client)?.ticket === ticket) {
        const study = job.advance(STEPS_BETWEEN_LOOKS);
        if (study) {
          this.#clients.set(client, { ticket, study });
          const result = {
            figure: study.figure(),
            runs: study.runs(),
            matches: study.matches(),
            firstStep: study.firstStep(),
          };
          this.#reply({ ticket, kind: "result", result });
          return;
        }
        const preview = job.preview();
        if (preview || performance.now() > sliceEnd) {
          this.#reply({ ticket, kind: "progress", fraction: job.fraction, preview });
          await breathe();
          sliceEnd = performance.now() + this.#sliceMs;
        }
      }
    } finally {
      job.free();
    }
  }
}
