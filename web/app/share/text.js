// A text to take elsewhere, in a choice of formats, with its preview.

/** @import { Shared } from "./dialog.js" */
import { download, make, setOptions } from "../../lib/page/dom.js";
import { copyText } from "./clipboard.js";
import { remember, remembered } from "./remembered.js";
import { exportButton } from "./status.js";

/** A table can run to megabytes. Copying and downloading still give all of it. */
const MAX_PREVIEWED = 6000;
const ENDINGS = /** @type {Record<string, string | undefined>} */ ({
  csv: "csv",
  json: "json",
  markdown: "md",
  html: "html",
});

/**
 * @param {Shared} shared
 * @param {object} parts
 * @param {string} parts.title
 * @param {(format: string) => string} parts.textOf
 * @param {[format: string, label: string][]} [parts.formats]
 * @param {(format: string) => string} [parts.hintOf]
 * @param {boolean} [parts.isFile] Adds a download.
 */
export function textSection(shared, { title, textOf, formats = [], hintOf, isFile }) {
  const select = make("select", { "aria-label": `${title} format` });
  setOptions(select, formats);
  select.hidden = formats.length === 0;
  if (formats.some(([format]) => format === remembered(title))) select.value = remembered(title);
  const hint = make("p", { class: "hint" });
  hint.hidden = !hintOf;
  const preview = make("textarea", {
    readonly: "",
    rows: formats.length ? "4" : "2",
    "aria-label": `${title} preview`,
    spellcheck: "false",
  });
  const refresh = () => {
    const text = textOf(select.value);
    preview.value = text.length > MAX_PREVIEWED ? `${text.slice(0, MAX_PREVIEWED)}\n… (Copy gives it all)` : text;
    hint.textContent = hintOf?.(select.value) ?? "";
  };
  select.addEventListener("change", () => {
    remember(title, select.value);
    refresh();
  });

  const name = title.toLowerCase();
  const finishedText = () => shared.finished().then(() => textOf(select.value));
  const head = make("div", { class: "row" }, make("h3", {}, title), select);
  if (isFile) {
    const save = async () => {
      const text = await finishedText();
      download(`${shared.fileStem}.${ENDINGS[select.value] ?? "txt"}`, new Blob([text]));
    };
    head.append(exportButton("Download", `Downloaded the ${name}.`, save, { "aria-label": `Download ${name}` }));
  }
  const copyAll = () => copy(finishedText(), preview);
  head.append(exportButton("Copy", `Copied the ${name}.`, copyAll, { "aria-label": `Copy ${name}` }));
  return { element: make("section", {}, head, hint, preview), refresh };
}

/**
 * @param {Promise<string>} text
 * @param {HTMLTextAreaElement} preview
 */
async function copy(text, preview) {
  try {
    await copyText(text);
  } catch {
    // Plain HTTP has no clipboard interface, but the old command still works there.
    preview.value = await text;
    preview.select();
    if (!document.execCommand("copy"))
      throw new Error("The browser refused to copy. The text is selected: copy it by hand.");
  }
}
