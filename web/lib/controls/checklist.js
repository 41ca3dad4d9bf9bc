// Tick boxes for a setting that takes several of its choices.

/** @import { Control } from "../../wasm/explorer.js" */
import { button, make } from "../page/dom.js";

/**
 * Its `value` is the ticked words with commas between, as if it were a box of text.
 * @param {Control} control
 */
export function checklist({ label, choices }) {
  const boxes = choices.map(([value]) => make("input", { type: "checkbox", value }));
  const rows = choices.map(([, name], index) => make("label", {}, boxes[index], name));
  // It changes nothing until a box is ticked, and saves unticking many to keep a few.
  const clear = button("Untick all", () => {
    for (const box of boxes) box.checked = box.disabled = false;
  });
  const element = make("fieldset", { class: "checklist", "aria-label": label }, ...rows, clear);
  Object.defineProperty(element, "value", {
    get: () => boxes.flatMap((box) => (box.checked ? box.value : [])).join(),
    set(/** @type {string} */ value) {
      const words = value.split(",");
      for (const box of boxes) {
        box.checked = words.includes(box.value);
        box.disabled = box.checked && words.length === 1;
      }
    },
  });
  return /** @type {HTMLFieldSetElement & { value: string }} */ (element);
}
