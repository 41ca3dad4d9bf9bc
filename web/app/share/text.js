// A text to take elsewhere, in a choice of formats, with its preview.

import { button, download, make, setOptions } from "../../lib/page/dom.js";
import { report } from "./status.js";

/** A table can run to megabytes. Copying and downloading still give all of it. */
const MOST_PREVIEWED = 6000;
const ENDINGS = /** @type {Record<string, string | undefined>} */ ({
  csv: "csv",
  json: "json",
  markdown: "md",
  html: "html",
});

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {(format: string) => string} parts.textOf
 * @param {[format: string, label: string][]} [parts.formats]
 * @param {(format: string) => string} [parts.hintOf]
 * @param {() => string} [parts.fileStem] Adds a download.
 */
export function textSection({ title, textOf, formats = [], hintOf, fileStem }) {
  const select = make("select", { "aria-label": `${title} format` });
  setOptions(select, formats);
  select.hidden = formats.length === 0;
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
    preview.value = text.length > MOST_PREVIEWED ? `${text.slice(0, MOST_PREVIEWED)}\n… (Copy gives it all)` : text;
    hint.textContent = hintOf?.(select.value) ?? "";
  };
  select.addEventListener("change", refresh);

  const name = title.toLowerCase();
  const head = make("div", { class: "row" }, make("h3", {}, title), select);
  if (fileStem) {
    const save = () => download(`${fileStem()}.${ENDINGS[select.value] ?? "txt"}`, new Blob([textOf(select.value)]));
    head.append(button("Download", save, { "aria-label": `Download ${name}` }));
  }
  const copyAll = () => report(`Copied the ${name}.`, () => copy(textOf(select.value), preview));
  head.append(button("Copy", copyAll, { "aria-label": `Copy ${name}` }));
  return { element: make("section", {}, head, hint, preview), refresh };
}

/**
 * @param {string} text
 * @param {HTMLTextAreaElement} preview
 */
async function copy(text, preview) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP has no clipboard interface, but the old command still works there.
    preview.value = text;
    preview.select();
    if (!document.execCommand("copy"))
      throw new Error("The browser refused to copy. The text is selected: copy it by hand.");
  }
}
