// A demo that the Worker has read, and holds for its figures.

/** @import { OpenedDemo } from "../../types/internal.js" */
import { connect, StudyClient } from "../../lib/engine/studies.js";

/** @typedef {OpenedDemo & { file: File, name: string, player: number, close: () => void }} Opened `player` is the one on show. */

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Opened>}
 */
export async function openDemo(file, signal, onProgress) {
  const studies = new StudyClient();
  const close = () => studies.release();
  await connect();
  signal.throwIfAborted();
  signal.addEventListener("abort", close);
  try {
    const contents = await studies.openDemo(file, ({ fraction }) => onProgress(fraction));
    if (!contents) throw signal.reason;
    return { ...contents, file, name: file.name, player: contents.mainPlayer ?? 0, close };
  } finally {
    signal.removeEventListener("abort", close);
  }
}

/**
 * The query for a figure of each demo's chosen player.
 * @param {Opened[]} demos
 * @param {Record<string, string | number>} settings
 */
export function queryOf(demos, settings) {
  const pairs = Object.entries({ ...settings, player: demos.map(({ player }) => player + 1) });
  return pairs.map(([name, value]) => `${name}=${value}`).join("&");
}
