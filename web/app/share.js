// The Share panel: each way of taking a link's figure elsewhere.

/** @import { EditOptions } from "../types/internal.js" */
/** @import { Kind } from "./share/dialog.js" */
import { edited } from "../lib/controls/links.js";
import { controls } from "../wasm/bindings.js";
import { openDialog } from "./share/dialog.js";
import { liveSection } from "./share/live.js";
import { articleSection, linkSection, tableSection } from "./share/texts.js";

/** @type {Kind} */
const OF_A_LINK = {
  heading: "Share",
  controlsOf: controls,
  edited,
  sourceOf: (link) => link,
  fileStemOf: (figure) => figure.words().fileStem,
  texts: [linkSection, articleSection, tableSection],
  extras: [liveSection],
};

/**
 * @param {string} link
 * @param {(link: string, options?: EditOptions) => void} [whenEdited] For a page that should follow what is chosen.
 */
export function openShare(link, whenEdited) {
  return openDialog(OF_A_LINK, link, whenEdited);
}
