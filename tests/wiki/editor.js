// An editor who writes an article with the explorer in one tab and the wiki in another.

import { join } from "node:path";
import { expect, settled } from "../support/page.js";

/** A draft's `@figure LINK Size [bare]`, `@table LINK`, `@ref LINK`, `@formula LINK` or `@sentence LINK`. */
const PASTE = /(\n?)@(\w+) (.*)/g;

export class Editor {
  /** The paths of the PNGs that were uploaded. */
  uploads = [];
  /** The same formulas as were pasted, as MathML. */
  mathml = [];

  constructor({ page, wikiPage, site, wiki, folder }) {
    Object.assign(this, { page, wikiPage, site, wiki, folder });
  }

  /** The draft's wikitext, with what the page gives in place of each `@` line. */
  async fill(draft) {
    const pasted = [];
    for (const [, lineBreak, kind, rest] of draft.matchAll(PASTE)) {
      const [link, ...choices] = rest.split(" ");
      await this.page.goto(`${this.site.url}?${link}`);
      await settled(this.page);
      // A footnote's mark follows its sentence at once.
      pasted.push((kind === "ref" ? "" : lineBreak) + (await this[kind](...choices)).trim());
    }
    return draft.replace(PASTE, () => pasted.shift());
  }

  sentence() {
    return this.page.locator(".sentence").textContent();
  }

  async figure(size, bare) {
    const dialog = await this.#share();
    await dialog.getByRole("radio", { name: size }).check();
    if (bare) await dialog.getByRole("checkbox", { name: "Bare plot" }).check();
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      dialog.getByRole("button", { name: "Download PNG" }).click(),
    ]);
    const path = join(this.folder, download.suggestedFilename());
    await download.saveAs(path);
    await this.wiki.upload(this.wikiPage, path, await this.#copy("Citation", "file-page"));
    await expect(this.wikiPage.locator("#mw-imagepage-content")).toContainText("Drawn by Hangtime");
    this.uploads.push(path);
    return this.#copy("Article", "mediawiki");
  }

  async table() {
    await this.#share();
    return this.#copy("Table", "wikitext");
  }

  async ref() {
    await this.#share();
    return this.#copy("Citation", "ref");
  }

  async formula() {
    await this.#share();
    this.mathml.push(...(await this.#copy("Formula", "html")).match(/<math.*<\/math>/g));
    return this.#copy("Formula", "wikitext");
  }

  async #share() {
    await this.page.getByRole("button", { name: "Share", exact: true }).click();
    return this.page.getByRole("dialog");
  }

  async #copy(section, format) {
    const { page } = this;
    await page.bringToFront();
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await page.getByRole("combobox", { name: `${section} format` }).selectOption(format);
    await page.getByRole("button", { name: `Copy ${section.toLowerCase()}` }).click();
    const read = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }
}
