// The formulas of a figure's lines. Most figures have none, so this loads late.

/** @import { Formula } from "../../wasm/explorer.js" */
import { button, make } from "../page/dom.js";

const COPY = "Copy as <math>";

/** @param {Formula} formula */
export function formulaBox({ name, equations, symbols }) {
  const written = make("div", { class: "equations", tabindex: "0", role: "group", "aria-label": name });
  // The markup is Hangtime's own, made when it was built.
  written.innerHTML = equations.map(({ mathml }) => mathml).join("");
  const meanings = symbols.flatMap(([letter, meaning], index) => [index ? "; " : "", make("var", {}, letter), meaning]);
  const head = make("div", { class: "row" }, make("b", {}, name));
  const copy = button(COPY, async () => {
    const lines = equations.map(({ tex }) => `:<math>${tex}</math>\n`);
    const text = `${lines.join("")}where ${symbols.map(([letter, meaning]) => `''${letter}''${meaning}`).join("; ")}.\n`;
    copy.textContent = await navigator.clipboard.writeText(text).then(
      () => "Copied",
      () => "The browser refused",
    );
    setTimeout(() => copy.replaceChildren(COPY), 2000);
  });
  copy.ariaLive = "polite";
  // Plain HTTP has no clipboard. Share has the same text, and can copy it there.
  if (navigator.clipboard) head.append(copy);
  return make("div", { class: "formula" }, head, written, make("p", { class: "hint" }, "where ", ...meanings, "."));
}
