// The figure as a picture.

/** @import { Shared } from "./dialog.js" */
import { download, make } from "../../lib/page/dom.js";
import { copiesAnyType, copyAs, copyText } from "./clipboard.js";
import { gifOf } from "./gif.js";
import { exportButton, status } from "./status.js";

const PNG_SCALE = 2;
const GIF_LABEL = "Download GIF";

/**
 * @param {Shared} shared
 * @param {HTMLElement} framing The choice of its size, which goes above it.
 */
export function imageSection(shared, framing) {
  const canvas = make("canvas", { dir: "ltr", role: "img" });
  const refresh = () => {
    const { sentence, dark, motion, width } = shared.figure.words();
    canvas.ariaLabel = sentence;
    gifButton.hidden = !motion;
    shared.figure.layOut(canvas, width, PNG_SCALE, dark, true);
    shared.figure.paint(canvas);
    // It is shown as an article will show it.
    canvas.style.setProperty("--width", `${width}px`);
  };

  const svg = () => shared.finished().then(() => shared.figure.svg(shared.figure.words().width, shared.site));
  /** @returns {Promise<Blob>} */
  const png = async () => {
    await shared.finished();
    const blob = await new Promise((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new Error("The PNG could not be made.");
    return blob;
  };
  /** @type {(ending: string, content: Blob) => void} */
  const save = (ending, content) => download(`${shared.fileStem}.${ending}`, content);
  const savePng = async () => save("png", await png());
  const saveSvg = async () => save("svg", new Blob([await svg()], { type: "image/svg+xml" }));
  const saveGif = async () => {
    await shared.finished();
    const name = `${shared.fileStem}.gif`;
    const gif = await gifOf(shared.figure, (share) => {
      // A screen reader would say every change.
      if (share === 0) status.textContent = "Drawing the GIF…";
      gifButton.textContent = `Drawing… ${Math.round(100 * share)}%`;
    }).finally(() => gifButton.replaceChildren(GIF_LABEL));
    download(name, gif);
  };
  const gifButton = exportButton(GIF_LABEL, "Downloaded the GIF.", saveGif);
  const row = make(
    "div",
    { class: "row" },
    exportButton("Download PNG", "Downloaded the PNG.", savePng, { class: "button primary" }),
    exportButton("Download SVG", "Downloaded the SVG.", saveSvg),
    gifButton,
  );
  if (copiesAnyType) row.append(exportButton("Copy PNG", "Copied the PNG.", () => copyAs("image/png", png())));
  if (navigator.clipboard) row.append(exportButton("Copy SVG", "Copied the SVG.", () => copyText(svg())));
  return { element: make("section", { class: "share-image", "aria-label": "Image" }, framing, canvas, row), refresh };
}
