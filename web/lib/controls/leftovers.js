// Settings that an edit leaves with nothing to act on, as a change of game can leave a client. They
// have no control then, so they leave the link. They return if the next edits give them a use again.

/** @import { Edit } from "../../types/internal.js" */
import { withoutUnused } from "../../wasm/explorer.js";
import { edited } from "./links.js";

/**
 * @param {() => string} linkOnShow
 * @param {(link: string, options: Parameters<Edit>[1]) => void} go Shows another.
 * @returns {Edit}
 */
export function editWithoutLeftovers(linkOnShow, go) {
  let last = { whole: "", shown: "" };
  return (changes, options) => {
    const link = linkOnShow();
    const whole = edited(link === last.shown && !options?.afresh ? last.whole : link, changes, options);
    // One that the link came with has a note, and may be waiting for its game to be chosen.
    const keepsAll = !("game" in changes) && withoutUnused(link) !== link;
    go(keepsAll ? whole : withoutUnused(whole), options);
    last = { whole, shown: linkOnShow() };
  };
}
