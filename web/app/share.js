// The Share panel: a preview and a copy button for each way of taking a figure elsewhere.

/** @import { Controls } from "../wasm/bindings.js" */
/** @import { Figure } from "../wasm/tools.js" */
import { discard, messageOf } from "../lib/engine/errors.js";
import { StudyClient } from "../lib/engine/studies.js";
import { loadTools } from "../lib/engine/tools.js";
import { button, iconButton, make } from "../lib/page/dom.js";
import { lateStyles } from "../lib/page/loading.js";
import { SITE } from "../lib/page/site.js";
import { imageSection } from "./share/image.js";
import { liveSection } from "./share/live.js";
import { status } from "./share/status.js";
import { textSection } from "./share/text.js";

/** @type {[format: string, label: string][]} */
const ARTICLES = [
  ["mediawiki", "MediaWiki"],
  ["dokuwiki", "DokuWiki"],
  ["markdown", "Markdown"],
  ["html", "HTML"],
];
/** @type {[format: string, label: string][]} */
const TABLES = [
  ["csv", "CSV"],
  ["json", "JSON"],
  ["markdown", "Markdown"],
  ["wikitext", "Wikitext"],
  ["dokuwiki", "DokuWiki"],
];

/** The address that the site was built for, or else the one that it is at. */
const site = document.querySelector("meta[name=hangtime-site]")?.getAttribute("content") ?? SITE.href;

const loadStyles = lateStyles("share");
const studies = new StudyClient();
const content = make("div", { class: "share-content" });
const dialog = make("dialog", { class: "share", "aria-label": "Share" });
/** @type {Figure | undefined} */
let figure;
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
  discard(figure);
  figure = undefined;
}

/** @param {Controls} controls */
export async function openShare(controls) {
  document.adoptedStyleSheets = await loadStyles();
  if (!dialog.open) dialog.showModal();
  await fill(controls);
}

/** @param {Controls} controls */
async function fill(controls) {
  clear();
  status.textContent = "Working out the figure…";
  try {
    const [result, tools] = await Promise.all([studies.run(controls.link), loadTools()]);
    if (!result || !dialog.open) return;
    discard(figure);
    figure = new tools.Figure(result.figure);
    status.textContent = "";
    content.replaceChildren(...sectionsOf(figure, controls, tools.pictureWidth()));
  } catch (error) {
    status.textContent = messageOf(error);
    if (error instanceof Error && error.name === "LoadError")
      content.append(
        make(
          "p",
          {},
          button("Try again", () => fill(controls)),
        ),
      );
  }
}

/**
 * @param {Figure} figure
 * @param {Controls} controls
 * @param {number} width The picture's.
 */
function sectionsOf(figure, controls, width) {
  const fileStem = () => figure.words().fileStem;
  const texts = [
    textSection({ title: "Link", textOf: () => figure.address(site) }),
    textSection({
      title: "Article",
      formats: ARTICLES,
      textOf: (format) => figure.snippet(format, site, []),
      hintOf: () => `Download the PNG, upload it as ${fileStem()}.png, and paste this.`,
    }),
    textSection({ title: "Table", formats: TABLES, textOf: (format) => figure.table(format), fileStem }),
  ];
  const live = liveSection(figure, controls, site);
  const image = imageSection(figure, { width, site, theme: controls.theme }, () => {
    for (const { refresh } of [...texts, live]) refresh();
  });
  return [image, make("div", {}, ...texts.map(({ element }) => element)), live.element];
}
