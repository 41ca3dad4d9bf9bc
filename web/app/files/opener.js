// From files that are dropped or chosen to the page that opens them. Rust says what each one is.

/** @import { KnownFile, MapHost } from "../../types/internal.js" */
import { Client } from "../../lib/engine/client.js";
import { loadTools } from "../../lib/engine/tools.js";
import { attempt } from "../../lib/page/attempt.js";
import { make, part } from "../../lib/page/dom.js";
import { onDrop } from "../../lib/page/drops.js";
import { SITE } from "../../lib/page/site.js";
import { inChosenFolder, inDroppedFolders } from "./folders.js";
import { carry, MAX_CARRIED_BYTES, takeCarried } from "./handover.js";

/** The page that opens each kind of file.
 * @type {Record<string, string | undefined>} */
const PAGES = { demo: "demo.html", recording: "check.html", table: "check.html" };
/** The page for what no other claims. It names whatever is not a demo. */
const USUAL_PAGE = "demo.html";
const SAMPLE_BYTES = 1 << 16;
const APOLOGY = "That file can't be opened.";

/**
 * A page that opens files.
 * @typedef {object} Opener
 * @property {string} page Its file's name.
 * @property {(files: KnownFile[]) => void} open A folder with nothing for the page gives it no files.
 */

/** @param {KnownFile} [known] */
function pageFor(known) {
  const isTooLarge = known && known.kind !== "map" && known.file.size > MAX_CARRIED_BYTES;
  return isTooLarge ? USUAL_PAGE : PAGES[known?.kind ?? ""];
}

/**
 * Gives a page the files that were carried to it, that are dropped on it and are no other page's, and
 * that are chosen with its buttons `#choose` and `#choose-folder`.
 * @param {Opener & MapHost} opener
 */
export async function openFilesHere(opener) {
  const { page, open } = opener;
  onDrop((files, folders) => attempt(APOLOGY, () => openDropped(files, folders, opener)));
  /** @param {File[]} files */
  const inFolder = async (files) => (await inChosenFolder(files)).filter(({ kind = "" }) => PAGES[kind] === page);
  pickWith("choose", "picker", async (chosen) => {
    const files = await withoutMaps(await withProgress(identified(chosen)), opener);
    if (files) open(files);
  });
  pickWith("choose-folder", "folder-picker", async (files) => open(await withProgress(inFolder(files))));
  const carried = await takeCarried(page);
  if (carried) open(carried);
}

/**
 * Opens dropped files here, or on the page for the first of them.
 * @param {File[]} dropped Each folder is among them too.
 * @param {FileSystemEntry[]} folders
 * @param {Partial<Opener> & MapHost} here What this page can open.
 */
export async function openDropped(dropped, folders, here) {
  const loose = dropped.filter((file) => !folders.some(({ name }) => name === file.name));
  const [inside, outside] = await withProgress(Promise.all([inDroppedFolders(folders), identified(loose)]));
  // A folder with files for several pages gives only one page's, and its maps only if it has nothing else.
  const pages = inside.map(pageFor).filter(Boolean);
  const wanted = [here.page, USUAL_PAGE].find((page) => pages.includes(page)) ?? pages[0];
  const files = await withoutMaps([...inside.filter((known) => pageFor(known) === wanted), ...outside], here);
  if (!files) return;
  const page = pageFor(files[0]) ?? here.page ?? USUAL_PAGE;
  return page === here.page ? here.open?.(files) : carry(files, page);
}

/**
 * Keeps the maps among some files, and gives the rest, which may need them. If there are only maps it shows
 * one, and gives nothing.
 * @param {KnownFile[]} known
 * @param {MapHost} here
 */
async function withoutMaps(known, { wanted, show }) {
  const files = known.filter(({ kind }) => kind === "map").map(({ file }) => file);
  if (files.length === 0) return known;
  const opened = await withProgress(new Client().maps({ action: "open", files, wanted }));
  if (files.length < known.length) return known.filter(({ kind }) => kind !== "map");
  const link = `view=map&map=${encodeURIComponent(opened.name)}&sha256=${opened.checksum}&fps=60,125,333`;
  if (show) show(opened, link);
  else location.href = new URL(`./?${link}`, SITE).href;
}

/**
 * Makes a button of the page open one of its file inputs.
 * @param {string} buttonId
 * @param {string} pickerId
 * @param {(files: File[]) => Promise<void>} onPicked
 */
export function pickWith(buttonId, pickerId, onPicked) {
  const picker = /** @type {HTMLInputElement} */ (part(pickerId));
  part(buttonId).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    if (files.length > 0) attempt(APOLOGY, () => onPicked(files));
    // Otherwise the same file, once mended, couldn't be chosen again.
    picker.value = "";
  });
}

/**
 * @param {File[]} files
 * @returns {Promise<KnownFile[]>}
 */
async function identified(files) {
  const { kindOfDropped } = await loadTools();
  /** A file that can't be read is left for its page to refuse.
   * @param {Blob} sample */
  const bytesOf = async (sample) => new Uint8Array(await sample.arrayBuffer().catch(() => new ArrayBuffer(0)));
  const known = [];
  for (const file of files) {
    const [start, end] = await Promise.all([file.slice(0, SAMPLE_BYTES), file.slice(-SAMPLE_BYTES)].map(bytesOf));
    known.push({ file, kind: kindOfDropped(file.name, start, end) });
  }
  return known;
}

/**
 * The first file waits for the `tools` build, which can take seconds.
 * @template T
 * @param {Promise<T>} work
 */
function withProgress(work) {
  const bar = document.body.appendChild(make("progress", { class: "opening", "aria-label": "Opening the files" }));
  return work.finally(() => bar.remove());
}
