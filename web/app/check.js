// check.html: recordings, compared with the game and charted. The files go no further than this browser.

/** @import { CheckedFiles } from "../types/internal.js" */
import { connect, StudyClient } from "../lib/engine/studies.js";
import { FigureView } from "../lib/figure/figure-view.js";
import { part } from "../lib/page/dom.js";
import { pickWith } from "../lib/page/picker.js";
import { systemDark } from "../lib/page/theme.js";
import { reportOf } from "./check-report.js";
import { inChosenFolder, isRecording } from "./folders.js";
import { receiveFiles } from "./handover.js";

const TABLE_ENDING = /\.[ct]sv$/i;

const toleranceBox = /** @type {HTMLInputElement} */ (part("tolerance"));
const progress = /** @type {HTMLProgressElement} */ (part("progress"));
const checker = new StudyClient();

/** @type {File[] | undefined} */
let files;
/** The last one that was typed and could be used. */
let usedTolerance = 0;

// A recording has no link to edit, or to leave by.
const view = new FigureView(
  "h2",
  () => {},
  () => {},
);

/**
 * A table that follows its recording still needs it.
 * @param {File[]} opened
 */
function withTheirRecordings(opened) {
  if (!opened.every(({ name }) => TABLE_ENDING.test(name))) return opened;
  const wanted = new Set(opened.map(({ name }) => name.replace(TABLE_ENDING, ".json")));
  return [...(files ?? []).filter(({ name }) => wanted.has(name)), ...opened];
}

/** @param {File[]} opened */
function open(opened) {
  files = withTheirRecordings(opened);
  document.body.classList.add("has-file");
  // They may have been dropped far below the verdict.
  scrollTo(0, 0);
  check();
}

async function check() {
  if (!files) return;
  view.release();
  part("report").hidden = part("result").hidden = true;
  progress.removeAttribute("value");
  progress.hidden = false;
  try {
    if (files.length === 0) throw new Error("That folder has no .json or .csv files.");
    await connect();
    const report = await checker.check(files, usedTolerance, ({ fraction }) => {
      progress.value = fraction;
    });
    if (!report) return;
    showReport(report);
  } catch (error) {
    part("file-name").textContent = "";
    part("result").hidden = false;
    view.showError("These files can't be checked", error, check);
  }
  progress.hidden = true;
}

/**
 * One file needs no report. Of many, the first to fail is opened.
 * @param {CheckedFiles} report
 */
function showReport(report) {
  /** @param {number} file */
  const chart = (file) => {
    part("file-name").textContent = report.files[file].name;
    part("result").hidden = false;
    view.showRecording(report.id, file);
  };
  if (report.files.length === 1) return chart(0);
  /** @param {number} file */
  const choose = (file) => {
    chart(file);
    part("file-name").focus({ preventScroll: true });
    part("result").scrollIntoView();
  };
  part("report").replaceChildren(...reportOf(report, choose));
  part("report").hidden = false;
  if (report.files[0].outcome === "failed") chart(0);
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
  check();
}

part("result").append(view.element, view.inspector.element, view.table.element, view.inspector.downloads);
view.setDark(systemDark.matches);
systemDark.addEventListener("change", () => view.setDark(systemDark.matches));
toleranceBox.addEventListener("change", readTolerance);
pickWith("choose", "picker", open);
pickWith("choose-folder", "folder-picker", (chosen) => open(inChosenFolder(chosen, isRecording)));
for (const id of ["choose", "choose-folder"]) part(id).removeAttribute("disabled");
receiveFiles("check.html", open);
