// When to work a figure out, while its source may be changing many times a second.

/** @import { Source, StudyResult } from "../../types/internal.js" */
/** @import { Client } from "../engine/client.js" */

/** Work this young is left to finish, so that the chart follows a drag instead of starving. */
const GRACE_MS = 60;
/** Quick work shows no progress, which would only flicker. */
const PROGRESS_AFTER_MS = 120;

/**
 * @typedef {object} Listener
 * @property {(fraction: number) => void} progress
 * @property {(bytes: Uint8Array, result: StudyResult | undefined, isCurrent: () => boolean) => Promise<void>} draw
 * It is given previews, and figures that are no longer wanted but are the latest that there are.
 * @property {(result: StudyResult) => void} finish The wanted figure has been drawn.
 * @property {(error: unknown) => void} fail The wanted figure can't be had.
 */

/** @typedef {{ source: Source, finished: Promise<StudyResult | undefined>, settle: (result?: StudyResult) => void }} Wanted */

/** @param {Source} source */
const keyOf = ({ query, files }) => `${files.map(({ id }) => id)} ${query}`;

export class Schedule {
  /** @type {Wanted | undefined} */
  #wanted;
  /** @type {Wanted | undefined} */
  #running;
  #graceEnds = 0;
  #timer = 0;
  #client;
  #listener;

  /**
   * @param {Client} client
   * @param {Listener} listener
   */
  constructor(client, listener) {
    this.#client = client;
    this.#listener = listener;
  }

  /** @param {Source} source */
  wants(source) {
    return this.#wanted !== undefined && keyOf(this.#wanted.source) === keyOf(source);
  }

  /**
   * Resolves to the source's study, or to nothing if that is refused or overtaken.
   * @param {Source} source
   */
  want(source) {
    if (this.#wanted && this.wants(source)) return this.#wanted.finished;
    this.#wanted?.settle();
    /** @type {Wanted["settle"]} */
    let settle = () => {};
    /** @type {Wanted["finished"]} */
    const finished = new Promise((resolve) => {
      settle = resolve;
    });
    this.#wanted = { source, finished, settle };
    clearTimeout(this.#timer);
    const grace = this.#graceEnds - performance.now();
    if (grace > 0) this.#timer = window.setTimeout(() => this.#run(), grace);
    else this.#run();
    return finished;
  }

  /** Stops all work, and frees the last study. */
  stop() {
    clearTimeout(this.#timer);
    this.#wanted?.settle();
    this.#wanted = this.#running = undefined;
    this.#graceEnds = 0;
    this.#client.release();
  }

  async #run() {
    clearTimeout(this.#timer);
    const run = this.#wanted;
    if (!run) return;
    const began = performance.now();
    this.#running = run;
    this.#graceEnds = began + GRACE_MS;
    const isCurrent = () => this.#running === run;
    const { progress, draw, finish, fail } = this.#listener;
    try {
      const result = await this.#client.study(run.source, ({ fraction, preview }) => {
        if (performance.now() - began >= PROGRESS_AFTER_MS) progress(fraction);
        if (!preview) return;
        draw(preview, undefined, isCurrent).catch(fail);
        // The rest can wait: from here on a new source cancels this one at once.
        this.#graceEnds = 0;
        if (this.#wanted !== run) this.#run();
      });
      if (!result || !isCurrent()) return;
      this.#graceEnds = 0;
      await draw(result.figure, result, isCurrent);
      if (this.#wanted === run) finish(result);
      run.settle(result);
    } catch (error) {
      if (isCurrent()) this.#graceEnds = 0;
      if (this.#wanted === run) fail(error);
    }
    if (isCurrent() && this.#wanted !== run) this.#run();
  }
}
