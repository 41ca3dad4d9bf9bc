// The place of the tools for a course, or for a map. Their code and their styles are fetched when first needed.

/** @import { FigureParts } from "../../types/internal.js" */
/** @import { Controls } from "../../wasm/explorer.js" */
import { messageOf } from "../engine/errors.js";
import { button, make } from "../page/dom.js";
import { lateModule, lateStyles } from "../page/loading.js";

/** @typedef {(setting: string) => boolean} IsAllowed */
/** @typedef {{ element: HTMLElement, update(controls: Controls | undefined, isAllowed: IsAllowed): void }} Editor */
/**
 * @typedef {object} Kind
 * @property {() => Promise<{ Editor: new (parts: FigureParts) => Editor }>} loadEditor
 * @property {() => Promise<CSSStyleSheet[]>} loadStyles
 * @property {(controls: Controls, isAllowed: IsAllowed) => boolean} isWanted
 */

/** @type {Kind} */
export const COURSE = {
  loadEditor: lateModule(new URL("../course/editor.js", import.meta.url), () => import("../course/editor.js")),
  loadStyles: lateStyles("course"),
  isWanted: ({ settings }, isAllowed) => settings.some(({ kind, name }) => kind === "drawn" && isAllowed(name)),
};

/** @type {Kind} */
export const MAP = {
  loadEditor: lateModule(new URL("../map/editor.js", import.meta.url), () => import("../map/editor.js")),
  loadStyles: lateStyles("map"),
  isWanted: ({ camera }) => Boolean(camera),
};

export class EditorOffer {
  element = make("div", { class: "editor-box", hidden: "" });
  /** @type {IsAllowed} */
  #isAllowed = () => false;
  /** @type {Editor | undefined} */
  #editor;
  /** @type {CSSStyleSheet[]} */
  #styles = [];
  /** @type {Controls | undefined} */
  #controls;
  #kind;
  #parts;

  /**
   * @param {Kind} kind
   * @param {FigureParts} parts
   */
  constructor(kind, parts) {
    this.#kind = kind;
    this.#parts = parts;
  }

  /**
   * @param {Controls | undefined} controls
   * @param {IsAllowed} isAllowed
   */
  update(controls, isAllowed) {
    const isWanted = controls && this.#kind.isWanted(controls, isAllowed);
    this.#isAllowed = isAllowed;
    this.#controls = isWanted ? controls : undefined;
    this.element.hidden = !isWanted;
    if (this.#editor) this.#show(this.#editor);
    else if (isWanted) this.#load();
  }

  async #load() {
    try {
      const [{ Editor }, styles] = await Promise.all([this.#kind.loadEditor(), this.#kind.loadStyles()]);
      this.#styles = styles;
      if (!this.#editor) {
        this.#editor = new Editor(this.#parts);
        this.element.replaceChildren(this.#editor.element);
      }
      this.#show(this.#editor);
    } catch (error) {
      const retry = button("Try again", () => this.#load());
      this.element.replaceChildren(make("p", { class: "problem", role: "alert" }, messageOf(error)), retry);
    }
  }

  /** @param {Editor} editor */
  #show(editor) {
    const root = /** @type {Document | ShadowRoot} */ (this.element.getRootNode());
    const adopted = root.adoptedStyleSheets;
    if (adopted && !adopted.includes(this.#styles[0])) root.adoptedStyleSheets = [...adopted, ...this.#styles];
    editor.update(this.#controls, this.#isAllowed);
  }
}
