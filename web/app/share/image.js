// The figure as a picture, in the theme that its author chooses.

/** @import { Figure } from "../../wasm/tools.js" */
import { button, download, make, setOptions } from "../../lib/page/dom.js";
import { report } from "./status.js";

const PNG_SCALE = 2;

/**
 * @param {Figure} figure
 * @param {{ width: number, site: string, theme: string }} options The theme is the link's.
 * @param {() => void} onRestyled The figure's link, and so its file's name, has changed.
 */
export function imageSection(figure, { width, site, theme }, onRestyled) {
  const canvas = make("canvas", { dir: "ltr", role: "img", "aria-label": figure.words().sentence });
  const draw = () => figure.draw(canvas, width, PNG_SCALE, figure.words().dark, true);
  draw();

  const themes = make("select", { "aria-label": "Image theme" });
  setOptions(themes, [
    ["auto", "Automatic theme"],
    ["light", "Light"],
    ["dark", "Dark"],
  ]);
  themes.value = theme;
  themes.addEventListener("change", () => {
    figure.setTheme(themes.value);
    draw();
    onRestyled();
  });

  const svg = () => figure.svg(width, site);
  /** @returns {Promise<Blob>} */
  const png = () =>
    new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The PNG could not be made.")))),
    );
  /** @type {(ending: string, content: Blob) => void} */
  const save = (ending, content) => download(`${figure.words().fileStem}.${ending}`, content);
  const buttons = [
    button("Download PNG", () => report("Downloaded the PNG.", async () => save("png", await png())), {
      class: "button primary",
    }),
    button("Download SVG", () => save("svg", new Blob([svg()], { type: "image/svg+xml" }))),
    button("Copy PNG", () =>
      report("Copied the PNG.", () => clipboard().write([new ClipboardItem({ "image/png": png() })])),
    ),
    button("Copy SVG", () => report("Copied the SVG.", () => clipboard().writeText(svg()))),
  ];
  const head = make("div", { class: "row" }, make("h3", {}, "Image"), themes);
  const hint = make(
    "p",
    { class: "hint" },
    "Automatic makes a light image, and a live chart that follows its reader's system.",
  );
  return make("section", {}, head, make("div", { class: "row" }, ...buttons), canvas, hint);
}

function clipboard() {
  if (!navigator.clipboard) throw new Error("The browser allows this only on a secure page. Download it instead.");
  return navigator.clipboard;
}
