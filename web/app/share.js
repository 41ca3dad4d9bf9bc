// The Share panel: each way of taking a link's figure elsewhere.

/** @import { EditOptions } from "../types/internal.js" */
import { controls } from "../wasm/explorer.js";
import { openDialog } from "./share/dialog.js";
import { liveSection } from "./share/live.js";
import { articleSection, citationSection, formulaSection, linkSection, tableSection } from "./share/texts.js";

/**
 * @param {string} link
 * @param {(link: string, options?: EditOptions) => void} [onEdited] For a page that should follow what is chosen.
 */
export function openShare(link, onEdited) {
  return openDialog(link, {
    heading: "Share",
    files: [],
    controlsOf: controls,
    fileStemOf: (figure) => figure.words().fileStem,
    texts: [linkSection, articleSection, tableSection, citationSection, formulaSection],
    extras: [liveSection],
    onEdited,
  });
}
