// check.html: recordings, compared with the game and charted. The files go no further than this browser.

/** @import { HeldFile, KnownFile } from "../types/internal.js" */
/** @import { CheckReport } from "../wasm/tools.js" */
import { Client, connect } from "../lib/engine/client.js";
import { FigureView } from "../lib/figure/figure-view.js";
import { part } from "../lib/page/dom.js";
import { followSystemTheme } from "../lib/page/theme.js";
import { reportOf } from "./check-report.js";
import { openFilesHere } from "./files/opener.js";

const toleranceBox = /** @type {HTMLInputElement} */ (part("tolerance"));
const progress = /** @type {HTMLProgressElement} */ (part("progress"));
const checker = new Client();

/** @type {KnownFile[] | undefined} */
let files;
/** The last tolerance that was typed and could be used. */
let usedTolerance = 0;

const view = new FigureView({ titleTag: "h2", failureTitle: "This file can't be read" });

/** @param {KnownFile} known */
const stemOf = ({ file }) => file.name.replace(/\.[^.]*$/, "");

/**
 * A table that follows its recording still needs it.
 * @param {KnownFile[]} opened
 */
function withTheirRecordings(opened) {
  if (!opened.every(({ kind }) => kind === "table")) return opened;
  const stems = new Set(opened.map(stemOf));
  return [...(files ?? []).filter((known) => known.kind === "recording" && stems.has(stemOf(known))), ...opened];
}

/** @param {KnownFile[]} opened */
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
    const opening = { files: files.map(({ file }) => file), tolerance: usedTolerance };
    const report = await checker.open({ kind: "recording", ...opening }, ({ fraction }) => {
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
 * @param {HeldFile & CheckReport} report
 */
function showReport(report) {
  /** @param {number} file */
  const chart = async (file) => {
    part("file-name").textContent = report.files[file].name;
    part("result").hidden = false;
    const query = `file=${file + 1}`;
    const study = await view.showFiles(query, [report]);
    if (study?.firstStep) view.showFiles(`${query}&step=${study.firstStep}`, [report]);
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
followSystemTheme(view);
toleranceBox.addEventListener("change", readTolerance);
openFilesHere({ page: "check.html", open });
for (const id of ["choose", "choose-folder"]) part(id).removeAttribute("disabled");
