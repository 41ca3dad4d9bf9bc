// What the reader asks for can need a file that loads late, and so can fail where no figure says so.

import { messageOf } from "../engine/errors.js";
import { button, make } from "./dom.js";

/** The latest failure's message. It is on the page only until the next attempt. */
export const failure = make("p", { class: "error", role: "alert" });

/**
 * Runs an action, and says at the top of the page if it fails.
 * @param {string} apology
 * @param {() => Promise<unknown>} action
 */
export async function attempt(apology, action) {
  failure.remove();
  try {
    await action();
  } catch (error) {
    failure.replaceChildren(
      `${apology} ${messageOf(error)} `,
      button("Try again", () => attempt(apology, action)),
    );
    (document.querySelector(".explorer .card") ?? document.querySelector("main"))?.prepend(failure);
    scrollTo(0, 0);
  }
}
