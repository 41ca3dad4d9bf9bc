// The line in which the Share panel says what it has done, and the buttons that it speaks for.

import { messageOf } from "../../lib/engine/errors.js";
import { button, make } from "../../lib/page/dom.js";

export const status = make("p", { class: "share-status", role: "status" });

/**
 * A button whose action may have to wait for the figure. Pressing it again meanwhile adds nothing.
 * @param {string} label
 * @param {string} success
 * @param {() => Promise<void>} action
 * @param {Record<string, string>} [attributes]
 */
export function exportButton(label, success, action, attributes) {
  const run = async () => {
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    try {
      await action();
      status.textContent = success;
    } catch (error) {
      status.textContent = messageOf(error);
    }
    element.ariaBusy = "false";
  };
  const element = button(label, run, attributes);
  return element;
}
