// The Share panel: a preview and a copy button for each way of taking a figure elsewhere.

import { discard, messageOf } from "../lib/engine/errors.js";
import { StudyClient } from "../lib/engine/studies.js";
import { loadTools } from "../lib/engine/tools.js";
import { button, download, iconButton, make, setOptions } from "../lib/page/dom.js";
import { Figure, pictureWidth } from "../wasm/tools.js";

const PNG_SCALE = 2;
/** A table can run to megabytes. Copying and downloading still give all of it. */
const MOST_PREVIEWED = 6000;
const ENDINGS = /** @type {Record<string, string | undefined>} */ ({ csv: "csv", json: "json", markdown: "md" });

/** The address that the site was built for, or else the one that it is at. */
const site =
  document.querySelector("meta[name=hangtime-site]")?.getAttribute("content") ?? new URL("../", import.meta.url).href;

const studies = new StudyClient();
const status = make("p", { class: "share-status", role: "status" });
const content = make("div", { class: "share-content" });
const dialog = make("dialog", { class: "share", "aria-label": "Share" });
/** @type {Figure | undefined} */
let figure;

dialog.append(
  make(
    "div",
    { class: "share-head" },
    make("h2", {}, "Share"),
    status,
    iconButton("Close", "M4 4l8 8M12 4l-8 8", () => dialog.close()),
  ),
  content,
);
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
dialog.addEventListener("close", () => {
  // The event comes late, and the panel may have been opened again by then.
  if (!dialog.open) clear();
});
const styles = make("link", { rel: "stylesheet", href: new URL("../styles/share.css", import.meta.url).href });
document.body.append(styles, dialog);
await new Promise((resolve) => {
  styles.onload = styles.onerror = resolve;
});

function clear() {
  studies.release();
  content.replaceChildren();
  discard(figure);
  figure = undefined;
}

/** @param {string} link */
export async function openShare(link) {
  clear();
  status.textContent = "Working out the figure…";
  dialog.showModal();
  try {
    const [result] = await Promise.all([studies.run(link), loadTools()]);
    if (!result || !dialog.open) return;
    discard(figure);
    figure = new Figure(result.figure);
    status.textContent = "";
    fill(figure);
  } catch (error) {
    status.textContent = messageOf(error);
  }
}

/** @param {Figure} figure */
function fill(figure) {
  const { fileStem } = figure.words();
  /** @param {string} format */
  const snippet = (format) => figure.snippet(format, site);
  const sections = [
    textSection("Link", "", [], () => figure.address(site)),
    textSection(
      "Article",
      `Download the PNG, upload it as ${fileStem}.png, and paste this.`,
      [
        ["mediawiki", "MediaWiki"],
        ["dokuwiki", "DokuWiki"],
        ["markdown", "Markdown"],
        ["html", "HTML"],
      ],
      snippet,
    ),
    textSection(
      "Table",
      "",
      [
        ["csv", "CSV"],
        ["json", "JSON"],
        ["markdown", "Markdown"],
        ["wikitext", "Wikitext"],
        ["dokuwiki", "DokuWiki"],
      ],
      (format) => figure.table(format),
      fileStem,
    ),
    textSection(
      "Live chart",
      "For a page of your own, or a wiki whose administrator has added the gadget.",
      [
        ["element", "Custom element"],
        ["iframe", "Iframe"],
        ["template", "MediaWiki template"],
      ],
      snippet,
    ),
  ];
  content.replaceChildren(imageSection(figure), make("div", {}, ...sections));
}

/** @param {Figure} figure */
function imageSection(figure) {
  const { sentence, fileStem, dark } = figure.words();
  const canvas = make("canvas", { dir: "ltr", role: "img", "aria-label": sentence });
  figure.draw(canvas, pictureWidth(), PNG_SCALE, dark, true);
  const svg = () => figure.svg(pictureWidth(), site);
  /** @returns {Promise<Blob>} */
  const png = () =>
    new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The PNG could not be made.")))),
    );
  const buttons = [
    button("Download PNG", () => report("Downloaded the PNG.", async () => download(`${fileStem}.png`, await png())), {
      class: "button primary",
    }),
    button("Download SVG", () => download(`${fileStem}.svg`, new Blob([svg()], { type: "image/svg+xml" }))),
    button("Copy PNG", () =>
      report("Copied the PNG.", () => clipboard().write([new ClipboardItem({ "image/png": png() })])),
    ),
    button("Copy SVG", () => report("Copied the SVG.", () => clipboard().writeText(svg()))),
  ];
  return make("section", {}, make("h3", {}, "Image"), make("div", { class: "row" }, ...buttons), canvas);
}

/**
 * @param {string} title
 * @param {string} hint
 * @param {[value: string, label: string][]} formats
 * @param {(format: string) => string} textOf
 * @param {string} [fileStem] Adds a download.
 */
function textSection(title, hint, formats, textOf, fileStem) {
  const select = make("select", { "aria-label": `${title} format` });
  setOptions(select, formats);
  const preview = make("textarea", {
    readonly: "",
    rows: formats.length ? "4" : "2",
    "aria-label": `${title} preview`,
    spellcheck: "false",
  });
  const refresh = () => {
    const text = textOf(select.value);
    preview.value = text.length > MOST_PREVIEWED ? `${text.slice(0, MOST_PREVIEWED)}\n… (Copy gives it all)` : text;
  };
  select.addEventListener("change", refresh);
  refresh();

  const copy = async () => {
    const text = textOf(select.value);
    try {
      await clipboard().writeText(text);
    } catch {
      // Plain HTTP has no clipboard interface, but the old command still works there.
      preview.value = text;
      preview.select();
      if (!document.execCommand("copy"))
        throw new Error("The browser refused to copy. The text is selected: copy it by hand.");
    }
  };
  const name = title.toLowerCase();
  const head = make("div", { class: "row" }, make("h3", {}, title), ...(formats.length ? [select] : []));
  if (fileStem) {
    const save = () => download(`${fileStem}.${ENDINGS[select.value] ?? "txt"}`, new Blob([textOf(select.value)]));
    head.append(button("Download", save, { "aria-label": `Download ${name}` }));
  }
  head.append(button("Copy", () => report(`Copied the ${name}.`, copy), { "aria-label": `Copy ${name}` }));
  return make("section", {}, head, ...(hint ? [make("p", { class: "hint" }, hint)] : []), preview);
}

function clipboard() {
  if (!navigator.clipboard) throw new Error("The browser allows this only on a secure page. Download it instead.");
  return navigator.clipboard;
}

/**
 * @param {string} success
 * @param {() => Promise<void>} action
 */
async function report(success, action) {
  try {
    await action();
    status.textContent = success;
  } catch (error) {
    status.textContent = messageOf(error);
  }
}
