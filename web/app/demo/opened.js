// A demo that the Worker has read, and holds for its figures.

/** @import { HeldFile, Summaries } from "../../types/internal.js" */
import { Client, connect } from "../../lib/engine/client.js";

/** @typedef {HeldFile & Summaries["demo"] & { file: File, name: string, player: number, close: () => void }} Opened `player` is the one on show. */

/**
 * The name of the map of the player on show.
 * @param {Opened | undefined} demo
 * @returns {string | undefined}
 */
export function mapNameOf(demo) {
  return demo?.players[demo.player]?.map;
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Opened>}
 */
export async function openDemo(file, signal, onProgress) {
  const client = new Client();
  const close = () => client.release();
  await connect();
  signal.throwIfAborted();
  signal.addEventListener("abort", close);
  try {
    const summary = await client.open({ kind: "demo", files: [file] }, ({ fraction }) => onProgress(fraction));
    if (!summary) throw signal.reason;
    return { ...summary, file, name: file.name, player: summary.mainPlayer ?? 0, close };
  } finally {
    signal.removeEventListener("abort", close);
  }
}
