// The formulas of a figure's lines. Most figures have none, so this loads late.

/** @import { Formula } from "../../wasm/explorer.js" */
import { arrange, button, make } from "../page/dom.js";

const COPY = "Copy as <math>";

/** Each list's boxes, by their equations. A slider changes only the values, and MathML is slow to lay out.
 * @type {WeakMap<HTMLElement, Map<string, FormulaBox>>} */
const boxesIn = new WeakMap();

/**
 * @param {HTMLElement} list
 * @param {Formula[]} formulas
 */
export function showFormulas(list, formulas) {
  const boxes = boxesIn.get(list) ?? new Map();
  boxesIn.set(list, boxes);
  const shown = formulas.map((formula) => {
    const mathml = formula.equations.map((equation) => equation.mathml).join("");
    const box = boxes.get(mathml) ?? new FormulaBox(mathml);
    boxes.set(mathml, box);
    box.update(formula);
    return box.element;
  });
  arrange(list, shown);
}

class FormulaBox {
  #name = make("b");
  #copy = button(COPY, () => this.#copyWikitext(), { "aria-live": "polite" });
  #equations = make("div", { class: "equations", tabindex: "0", role: "group" });
  #symbols = make("p", { class: "hint" });
  element = make(
    "div",
    { class: "formula" },
    make("div", { class: "row" }, this.#name, this.#copy),
    this.#equations,
    this.#symbols,
  );
  #wikitext = "";

  /** @param {string} mathml It is Hangtime's own, made when it was built. */
  constructor(mathml) {
    this.#equations.innerHTML = mathml;
    // Plain HTTP has no clipboard. Share has the same text, and can copy it there.
    this.#copy.hidden = !navigator.clipboard;
  }

  /** @param {Formula} formula */
  update({ name, equations, symbols }) {
    this.#name.textContent = this.#equations.ariaLabel = name;
    const clauses = symbols.flatMap(([letter, rest], index) => [index ? "; " : "", make("var", {}, letter), rest]);
    this.#symbols.replaceChildren("where ", ...clauses, ".");
    const lines = equations.map(({ tex }) => `:<math>${tex}</math>\n`);
    this.#wikitext = `${lines.join("")}where ${symbols.map(([letter, rest]) => `''${letter}''${rest}`).join("; ")}.\n`;
  }

  async #copyWikitext() {
    this.#copy.textContent = await navigator.clipboard.writeText(this.#wikitext).then(
      () => "Copied",
      () => "The browser refused",
    );
    setTimeout(() => this.#copy.replaceChildren(COPY), 2000);
  }
}
