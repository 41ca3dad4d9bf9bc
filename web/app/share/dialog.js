// The Share panel: a preview and a copy button for each way of taking a figure elsewhere.

/** @import { Edit, EditOptions } from "../types/internal.js" */
/** @import { Controls } from "../wasm/bindings.js" */
/** @import { Figure } from "../wasm/tools.js" */
import { edited } from "../lib/controls/links.js";
import { discard, messageOf } from "../lib/engine/errors.js";
import { StudyClient } from "../lib/engine/studies.js";
import { loadTools } from "../lib/engine/tools.js";
import { button, iconButton, make } from "../lib/page/dom.js";
import { lateStyles } from "../lib/page/loading.js";
import { SITE } from "../lib/page/site.js";
import { controls as controlsOf } from "../wasm/bindings.js";
import { Choices } from "./choices.js";
import { imageSection } from "./share/image.js";
import { liveSection } from "./share/live.js";
import { status } from "./share/status.js";
import { articleSection, linkSection, tableSection } from "./share/texts.js";

/**
 * @typedef {object} Shared
 * @property {Figure} figure
 * @property {Controls} controls Those of the figure's link.
 * @property {string} site
 */

/** The address that the site was built for, or else the one that it is at. */
const site = document.querySelector("meta[name=hangtime-site]")?.getAttribute("content") ?? SITE.href;

const EXPORTS = ".share-image .row, .share-texts, .share-live";

const loadStyles = lateStyles("share", "choices");
const studies = new StudyClient();
const content = make("div", { class: "share-content" });
const dialog = make("dialog", { class: "share", "aria-label": "Share" });
/** The link that is being shaped, which runs ahead of its figure.
 * @type {Controls} */
let controls;
/** @type {(link: string, options?: EditOptions) => void} */
let onEdited = () => {};
/** The sections hold on to this, and find the latest figure in it.
 * @type {Shared | undefined} */
let shared;
/** @type {{ element: HTMLElement, refresh: () => void }[]} */
let sections = [];
const choices = new Choices(edit);
let isPressedOutside = false;

const close = iconButton("Close", "M4 4l8 8M12 4l-8 8", () => dialog.close());
dialog.append(make("div", { class: "share-head" }, make("h2", {}, "Share"), status, close), content);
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
  studies.release();
  content.replaceChildren();
  discard(shared?.figure);
  shared = undefined;
}

/**
 * @param {string} link
 * @param {typeof onEdited} [whenEdited] For a page that should follow what is chosen here.
 */
export async function openShare(link, whenEdited = () => {}) {
  const styles = await loadStyles();
  document.adoptedStyleSheets = [...new Set([...document.adoptedStyleSheets, ...styles])];
  if (!dialog.open) dialog.showModal();
  clear();
  controls = controlsOf(link);
  onEdited = whenEdited;
  await fill();
}

/** @type {Edit} */
function edit(changes, options) {
  const link = edited(controls.typedLink, changes, options);
  const before = controls.link;
  controls = controlsOf(link);
  choices.update(controls, shared?.figure.words());
  onEdited(link, options);
  if (controls.link !== before) fill();
}

async function fill() {
  const asked = controls;
  status.textContent = "Working out the figure…";
  setBusy(true);
  try {
    const loading = loadTools();
    /** @param {Uint8Array} packed */
    const show = async (packed) => {
      const tools = await loading;
      const isWanted = dialog.open && asked.link === controls.link;
      if (isWanted) present(new tools.Figure(packed), tools.pictureWidth());
      return isWanted;
    };
    // A failure to load is reported below.
    const running = studies.run(asked.link, ({ preview }) => preview && show(preview).catch(() => {}));
    const [result] = await Promise.all([running, loading]);
    if (!result || !(await show(result.figure))) return;
    status.textContent = "";
    setBusy(false);
  } catch (error) {
    status.textContent = messageOf(error);
    if (error instanceof Error && error.name === "LoadError")
      content.replaceChildren(make("p", {}, button("Try again", fill)));
  }
}

/**
 * A figure that is unfinished, or is not yet that of the latest choice, must not be taken away.
 * @param {boolean} isBusy
 */
function setBusy(isBusy) {
  content.ariaBusy = `${isBusy}`;
  for (const part of content.querySelectorAll(EXPORTS)) part.toggleAttribute("inert", isBusy);
}

/**
 * @param {Figure} figure
 * @param {number} width The picture's.
 */
function present(figure, width) {
  discard(shared?.figure);
  const latest = { figure, controls, site };
  if (shared) Object.assign(shared, latest);
  else layOut(latest, width);
  for (const { refresh } of sections) refresh();
  choices.update(controls, figure.words());
}

/**
 * @param {Shared} first
 * @param {number} width The picture's.
 */
function layOut(first, width) {
  shared = first;
  const image = imageSection(first, width);
  const texts = [linkSection(first), articleSection(first), tableSection(first)];
  const live = liveSection(first);
  sections = [image, ...texts, live];
  content.replaceChildren(
    make(
      "div",
      { class: "share-figure" },
      image.element,
      make("section", { class: "share-choices" }, make("h3", {}, "Shape the figure"), choices.element),
    ),
    make("div", { class: "share-texts" }, ...texts.map(({ element }) => element)),
    live.element,
  );
  setBusy(true);
}
