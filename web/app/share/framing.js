// The picture's size, and whether it has words of its own.

/** @import { Edit } from "../../types/internal.js" */
/** @import { Controls } from "../../wasm/explorer.js" */
import { controlOf } from "../../lib/controls/links.js";
import { make } from "../../lib/page/dom.js";

/** Each with its `width` in a link. */
const SIZES = { Thumbnail: "300", Column: "560", Wide: "" };

export class Framing {
  #sizes = Object.values(SIZES).map((value) => make("input", { type: "radio", name: "size", value }));
  #bare = make("input", { type: "checkbox" });
  element = make(
    "div",
    { class: "row framing" },
    make(
      "div",
      { class: "row", role: "radiogroup", "aria-label": "Size" },
      ...Object.keys(SIZES).map((name, index) => make("label", {}, this.#sizes[index], name)),
    ),
    make("label", {}, this.#bare, "Bare plot, with no title or sentence"),
  );
  /** The author's own words, which come back when the plot is no longer bare. */
  #words = { title: "", subtitle: "" };

  /** @param {Edit} edit */
  constructor(edit) {
    for (const size of this.#sizes) size.addEventListener("change", () => edit({ width: size.value || "default" }));
    this.#bare.addEventListener("change", () =>
      edit(this.#bare.checked ? { title: "none", subtitle: "none" } : this.#words),
    );
  }

  /** Readies it for a figure that has nothing to do with the last. */
  startAfresh() {
    this.#words = { title: "", subtitle: "" };
  }

  /** @param {Controls} controls */
  update(controls) {
    const [width, title, subtitle] = ["width", "title", "subtitle"].map(
      (name) => controlOf(controls, name)?.values[0] ?? "",
    );
    for (const size of this.#sizes) size.checked = size.value === width;
    this.#bare.checked = title === "none" && subtitle === "none";
    if (!this.#bare.checked) this.#words = { title, subtitle };
  }
}
