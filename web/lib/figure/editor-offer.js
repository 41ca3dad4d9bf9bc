// The place of a course's editor. Its code and its styles are fetched when a course is first shown.

/** @import { Controls } from "../../wasm/explorer.js" */
/** @import { Editor, FigureParts } from "../course/editor.js" */
import { messageOf } from "../engine/errors.js";
import { button, make } from "../page/dom.js";
import { lateModule, lateStyles } from "../page/loading.js";

const loadEditor = lateModule(new URL("../course/editor.js", import.meta.url), () => import("../course/editor.js"));
const loadStyles = lateStyles("course");

export class EditorOffer {
  element = make("div", { class: "editor-box", hidden: "" });
  /** Whether the reader may change a setting. @type {(setting: string) => boolean} */
  isAllowed = () => true;
  /** @type {Editor | undefined} */
  #editor;
  /** @type {CSSStyleSheet[]} */
  #styles = [];
  /** @type {Controls | undefined} */
  #controls;
  #parts;

  /** @param {FigureParts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {Controls | undefined} controls */
  update(controls) {
    const isWanted = controls?.settings.some(({ kind, name }) => kind === "drawn" && this.isAllowed(name));
    this.#controls = isWanted ? controls : undefined;
    this.element.hidden = !isWanted;
    if (this.#editor) this.#show(this.#editor);
    else if (isWanted) this.#load();
  }

  async #load() {
    try {
      const [{ Editor }, styles] = await Promise.all([loadEditor(), loadStyles()]);
      this.#styles = styles;
      if (!this.#editor) {
        this.#editor = new Editor(this.#parts);
        this.element.replaceChildren(this.#editor.tools.element);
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
    editor.update(this.#controls, this.isAllowed);
  }
}
