// The panel that takes a figure elsewhere: its picture, an author's choices, and its texts.

/** @import { Listener } from "../../lib/figure/schedule.js" */
/** @import { Failure } from "../../lib/figure/words.js" */
/** @import { Edit, EditOptions, HeldFile } from "../../types/internal.js" */
/** @import { Controls } from "../../wasm/explorer.js" */
/** @import { Figure } from "../../wasm/tools.js" */
import { edited } from "../../lib/controls/links.js";
import { Client } from "../../lib/engine/client.js";
import { discard } from "../../lib/engine/errors.js";
import { loadTools } from "../../lib/engine/tools.js";
import { Schedule } from "../../lib/figure/schedule.js";
import { Words } from "../../lib/figure/words.js";
import { iconButton, make } from "../../lib/page/dom.js";
import { lateStyles } from "../../lib/page/loading.js";
import { SITE } from "../../lib/page/site.js";
import { Choices } from "../choices.js";
import { Framing } from "./framing.js";
import { imageSection } from "./image.js";
import { watchPresses } from "./presses.js";
import { status } from "./status.js";

/**
 * @typedef {object} Shared
 * @property {Figure} figure
 * @property {Controls} controls The controls of the figure's link.
 * @property {string} fileStem
 * @property {string} site
 * @property {() => Promise<void>} finished Waits until the figure is whole, and is that of the latest choice.
 */

/** @typedef {{ element: HTMLElement, refresh: () => void }} Section */

/**
 * What differs between a link of the explorer and a figure of the reader's own file.
 * @typedef {object} Subject
 * @property {string} heading
 * @property {(link: string) => Controls} controlsOf
 * @property {HeldFile[]} files
 * @property {(figure: Figure) => string} fileStemOf
 * @property {((shared: Shared) => Section)[]} texts They stand side by side under the picture.
 * @property {((shared: Shared) => Section)[]} extras They come last.
 * @property {(link: string, options?: EditOptions) => void} [onEdited] For a page that should follow what is chosen.
 */

/** The address that the site was built for, or else the one that it is at. */
const site = document.querySelector("meta[name=hangtime-site]")?.getAttribute("content") ?? SITE.href;

const loadStyles = lateStyles("share", "choices");
const schedule = new Schedule(new Client(), { progress() {}, draw, finish: () => setBusy(false), fail });
const content = make("div", { class: "share-content" });
const dialog = make("dialog", { class: "share" });
const heading = make("h2");
/** @type {Subject} */
let subject;
/** The link that is being shaped, which runs ahead of its figure.
 * @type {Controls} */
let controls;
/** The sections hold on to this, and find the latest figure in it.
 * @type {Shared | undefined} */
let shared;
/** Why the latest link has no figure.
 * @type {Failure | undefined} */
let failure;
/** @type {Section[]} */
let sections = [];
const choices = new Choices(edit);
const framing = new Framing(edit);
/** The picture has the title and the sentence, so only the notes and an error are placed. */
const words = new Words("p", go);
/** The latest work on the figure. It gives nothing unless that came to a whole one.
 * @type {Promise<unknown>} */
let filling = Promise.resolve();
const released = watchPresses(dialog);
let isPressedOutside = false;

const close = iconButton("Close", "M4 4l8 8M12 4l-8 8", () => dialog.close());
dialog.append(make("div", { class: "share-head" }, heading, status, close), content);
// A selection that is dragged out of the panel ends in a click outside it too.
dialog.addEventListener("pointerdown", (event) => {
  isPressedOutside = event.target === dialog;
});
dialog.addEventListener("click", (event) => isPressedOutside && event.target === dialog && dialog.close());
dialog.addEventListener("close", () => {
  // The event comes late, and the panel may have been opened again by then.
  if (!dialog.open) clear();
});
addEventListener("popstate", () => dialog.close());
document.body.append(dialog);

function clear() {
  schedule.stop();
  content.replaceChildren();
  discard(shared?.figure);
  shared = undefined;
}

/**
 * @param {string} link
 * @param {Subject} opened
 */
export async function openDialog(link, opened) {
  const styles = await loadStyles();
  document.adoptedStyleSheets = [...new Set([...document.adoptedStyleSheets, ...styles])];
  subject = opened;
  heading.textContent = dialog.ariaLabel = subject.heading;
  if (!dialog.open) dialog.showModal();
  clear();
  framing.startAfresh();
  controls = subject.controlsOf(link);
  refill();
}

/** @type {Edit} */
function edit(changes, options) {
  go(edited(controls.typedLink, changes, options, subject.files[0]?.kind), options);
}

/**
 * @param {string} link
 * @param {EditOptions} [options]
 */
function go(link, options) {
  const before = controls.link;
  controls = subject.controlsOf(link);
  showChoices();
  showWords();
  subject.onEdited?.(link, options);
  if (controls.link !== before) refill();
}

function showChoices() {
  choices.update(controls, shared?.figure.words());
  framing.update(controls);
}

function showWords() {
  words.show({ controls, files: subject.files, words: failure ? undefined : shared?.figure.words(), failure });
}

function refill() {
  setBusy(true);
  // It is fetched while the figure is worked out, and a failure is reported when it is needed.
  loadTools().catch(() => {});
  filling = schedule.want({ query: controls.link, files: subject.files });
}

/** @returns {Promise<void>} */
async function finished() {
  const { refused } = choices;
  if (refused) {
    refused.focus();
    throw new Error(`Nothing was taken. Mend or clear "${refused.labels?.[0].textContent}" first.`);
  }
  const awaited = filling;
  const isWhole = await awaited;
  if (awaited !== filling) return finished();
  if (!isWhole || !dialog.open) throw new Error("There is no finished figure to take.");
}

/** @param {unknown} error */
function fail(error) {
  schedule.stop();
  status.textContent = "";
  failure = { title: "", error, retry: refill };
  showWords();
  if (!shared) content.replaceChildren(words.error);
}

/**
 * The previews of a figure that is not finished must not be copied by hand. Its buttons wait for it.
 * @param {boolean} isBusy
 */
function setBusy(isBusy) {
  status.textContent = isBusy ? "Working out the figure…" : "";
  content.ariaBusy = `${isBusy}`;
  for (const preview of content.querySelectorAll("textarea")) preview.inert = isBusy;
}

/** @type {Listener["draw"]} */
async function draw(bytes, _result, isCurrent) {
  const { Figure } = await loadTools();
  await released();
  if (!isCurrent()) return;
  const figure = new Figure(bytes);
  discard(shared?.figure);
  const latest = { figure, controls, fileStem: subject.fileStemOf(figure), site, finished };
  if (shared) Object.assign(shared, latest);
  else layOut(latest);
  for (const { refresh } of sections) refresh();
  failure = undefined;
  showWords();
  showChoices();
}

/** @param {Shared} first */
function layOut(first) {
  shared = first;
  const image = imageSection(first, framing.element);
  const [texts, extras] = [subject.texts, subject.extras].map((makers) => makers.map((section) => section(first)));
  image.element.append(words.error, words.notes);
  sections = [image, ...texts, ...extras];
  content.replaceChildren(
    image.element,
    make("div", { class: "share-texts" }, ...texts.map(({ element }) => element)),
    make("section", { class: "share-choices" }, make("h3", {}, "Shape the figure"), choices.element),
    ...extras.map(({ element }) => element),
  );
  setBusy(true);
}
