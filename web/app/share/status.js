// The line in which the Share panel says what it has done.

import { messageOf } from "../../lib/engine/errors.js";
import { make } from "../../lib/page/dom.js";

export const status = make("p", { class: "share-status", role: "status" });

/**
 * @param {string} success
 * @param {() => Promise<void>} action
 */
export async function report(success, action) {
  try {
    await action();
    status.textContent = success;
  } catch (error) {
    status.textContent = messageOf(error);
  }
}
