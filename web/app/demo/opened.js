// A demo that the Worker has read, and holds for its figures.

/** @import { HeldFile, Summaries } from "../../types/internal.js" */
import { Client, connect } from "../../lib/engine/client.js";

/** @typedef {HeldFile & Summaries["demo"] & { file: File, name: string, player: number, zero: number, close: () => void }} Opened
 * `player` is the one on show, and `zero` the second of the file that its times are counted from.
 */

/**
 * Counts times from where a race does, so that its times and the tables' agree. One demo has its timer's.
 * @param {Opened[]} demos
 */
export function lineUp(demos) {
  const players = demos.map(({ players, player }) => players[player]);
  const isTimed = players.every((player) => typeof player?.timerStartMs === "number");
  for (const [side, player] of players.entries()) {
    const ms = isTimed ? player.timerStartMs : demos.length > 1 ? player?.firstMovementMs : 0;
    demos[side].zero = Math.round(ms ?? 0) / 1000;
  }
}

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
    return { ...summary, file, name: file.name, player: summary.mainPlayer ?? 0, zero: 0, close };
  } finally {
    signal.removeEventListener("abort", close);
  }
}
