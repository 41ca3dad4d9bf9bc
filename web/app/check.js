// check.html: a recording, charted and compared with the game. The file goes no further than this browser.

import { connect } from "../lib/engine/studies.js";
import { FigureView } from "../lib/figure/figure-view.js";
import { part } from "../lib/page/dom.js";
import { pickWith } from "../lib/page/picker.js";
import { systemDark } from "../lib/page/theme.js";
import { mostRecordingBytes } from "../wasm/bindings.js";
import { receiveFiles } from "./handover.js";

const toleranceBox = /** @type {HTMLInputElement} */ (part("tolerance"));

/** @type {Uint8Array | undefined} */
let bytes;
/** The last one that was typed and could be used. */
let usedTolerance = 0;

// A recording has no link to edit, or to leave by.
const view = new FigureView(
  "h2",
  () => {},
  () => {},
);

/** @param {File[]} files Only the first is read. */
async function read([file]) {
  part("file-name").textContent = file.name;
  part("result").hidden = false;
  document.body.classList.add("has-file");
  // It may have been dropped far below the verdict.
  scrollTo(0, 0);
  bytes = undefined;
  try {
    await connect();
    // One byte past the limit is enough for the reader to refuse it.
    bytes = new Uint8Array(await file.slice(0, mostRecordingBytes() + 1).arrayBuffer());
    show();
  } catch (error) {
    view.showError("This file can't be read", error, () => read([file]));
  }
}

function readTolerance() {
  // No tolerance is in the thousands, so a comma can only be a decimal one.
  const tolerance = Number(toleranceBox.value.replace(",", "."));
  const isUsable = Number.isFinite(tolerance) && tolerance >= 0;
  toleranceBox.setAttribute("aria-invalid", `${!isUsable}`);
  part("problem").textContent = isUsable
    ? ""
    : `The tolerance must be a number, 0 or more. It is still ${usedTolerance}.`;
  if (!isUsable) return;
  usedTolerance = tolerance;
  show();
}

function show() {
  if (bytes) view.showRecording(bytes, usedTolerance);
}

part("result").append(view.element, view.inspector.element, view.table.element, view.inspector.downloads);
view.setDark(systemDark.matches);
systemDark.addEventListener("change", () => view.setDark(systemDark.matches));
toleranceBox.addEventListener("change", readTolerance);
pickWith("choose", "picker", read);
part("choose").removeAttribute("disabled");
receiveFiles("check.html", read);
