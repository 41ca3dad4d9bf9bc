import { part } from "./dom.js";

/**
 * Makes a button of the page open one of its file inputs.
 * @param {string} buttonId
 * @param {string} pickerId
 * @param {(files: File[]) => void} onPicked
 */
export function pickWith(buttonId, pickerId, onPicked) {
  const picker = /** @type {HTMLInputElement} */ (part(pickerId));
  part(buttonId).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) onPicked([...picker.files]);
    // Otherwise the same file, once mended, couldn't be chosen again.
    picker.value = "";
  });
}
