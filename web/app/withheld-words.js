// Says which of a link's own words the explorer is withholding, and offers them back.

/** @import { Controls } from "../wasm/explorer.js" */
import { AuthorsWords } from "../lib/controls/authors-words.js";
import { button, make } from "../lib/page/dom.js";

/** @type {Record<string, string>} */
const CALLED = { title: "title", subtitle: "subtitle", caption: "caption", label: "series' names" };

export class WithheldWords {
  #text = new Text();
  element = make("p", { hidden: "" }, this.#text);
  #words;

  /**
   * @param {Controls} authors The controls of the link as it was opened.
   * @param {(change: (link: string) => string) => void} changeLink
   */
  constructor(authors, changeLink) {
    this.#words = new AuthorsWords(authors);
    this.element.append(button("Put them back", () => changeLink((link) => this.#words.putBack(link))));
  }

  /**
   * As {@link AuthorsWords.keptTrue}.
   * @param {string} link
   */
  keptTrue(link) {
    const kept = this.#words.keptTrue(link);
    const withheld = this.#words.withheld.map((name) => CALLED[name]);
    const names = new Intl.ListFormat("en-GB").format(withheld);
    this.#text.data = `Words that were written for other settings are left out: the ${names}. `;
    this.element.hidden = withheld.length === 0;
    return kept;
  }
}
