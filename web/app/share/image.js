// The figure as a picture.

/** @import { Shared } from "./dialog.js" */
import { button, download, make } from "../../lib/page/dom.js";
import { report } from "./status.js";

const PNG_SCALE = 2;

/**
 * @param {Shared} shared
 * @param {number} width
 */
export function imageSection(shared, width) {
  const canvas = make("canvas", { dir: "ltr", role: "img" });
  const refresh = () => {
    const { sentence, dark } = shared.figure.words();
    canvas.ariaLabel = sentence;
    shared.figure.draw(canvas, width, PNG_SCALE, dark, true);
  };

  const svg = () => shared.figure.svg(width, shared.site);
  /** @returns {Promise<Blob>} */
  const png = () =>
    new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The PNG could not be made.")))),
    );
  /** @type {(ending: string, content: Blob) => void} */
  const save = (ending, content) => download(`${shared.fileStem}.${ending}`, content);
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
  const row = make("div", { class: "row" }, ...buttons);
  return { element: make("section", { class: "share-image", "aria-label": "Image" }, canvas, row), refresh };
}

function clipboard() {
  if (!navigator.clipboard) throw new Error("The browser allows this only on a secure page. Download it instead.");
  return navigator.clipboard;
}
