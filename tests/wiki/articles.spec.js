import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "../support/page.js";
import { needs, ROOT } from "../support/tools.js";
import { Editor } from "./editor.js";
import { isAtHand, startWiki } from "./mediawiki.js";

needs(test, isAtHand, "PHP, and MediaWiki from tests/wiki/fetch-mediawiki.sh");
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** The site shows this one. `HANGTIME_REWRITE_DOCS=1` writes it afresh. */
const KEPT = { title: "Strafe_jumping", folder: join(ROOT, "guide/wiki-article") };
const WIDTHS = { Thumbnail: 300, Column: 560, Wide: 880 };
let wiki;

test.beforeAll(async () => {
  wiki = await startWiki();
});
test.afterAll(() => wiki?.stop());

for (const title of ["Jump", "Strafe_jumping", "Frame-rate_dependence"]) {
  test(`the article ${title} is written by the page alone`, async ({ page, context, site }, { outputDir }) => {
    test.setTimeout(5 * 60_000);
    const wikiPage = await context.newPage();
    await wiki.logIn(wikiPage);
    const editor = new Editor({ page, wikiPage, site, wiki, folder: outputDir });
    const draft = readFileSync(join(ROOT, "tests/wiki/articles", `${title}.wikitext`), "utf8");
    const wikitext = await editor.fill(draft);
    wiki.write(title, wikitext);
    await wikiPage.goto(wiki.address(title));
    const article = wikiPage.locator(".mw-parser-output");

    await expect(article.locator(".error, .new, .mw-ext-cite-error")).toHaveCount(0);
    expect(await article.textContent()).not.toMatch(/\[\[|\[http|<ref|<math|&#|\|\|/);
    const shown = await article
      .locator("img")
      .evaluateAll((all) => Promise.all(all.map((img) => img.decode().then(() => img.width))));
    expect(shown).toEqual([...draft.matchAll(/@figure \S+ (\w+)/g)].map(([, size]) => WIDTHS[size]));
    await expect(article.locator(".wikitable caption")).toHaveCount(draft.match(/@table/g).length);
    await expect(article.locator(".mwe-math-fallback-source-inline")).toHaveCount(editor.mathml.length);
    const references = article.locator(".references");
    await expect(references.getByRole("link", { name: /^Hangtime \d/ })).toHaveCount(draft.match(/@ref/g).length);
    await expect(references.getByRole("link", { name: /\.c:\d+$/ }).first()).toHaveAttribute("href", /github.*#L\d+$/);
    await wikiPage.screenshot({ path: join(outputDir, `${title}.png`), fullPage: true });

    if (title !== KEPT.title) return;
    const portable = (text) => text.replaceAll(site.url, "https://example.org/hangtime/");
    if (process.env.HANGTIME_REWRITE_DOCS) {
      rmSync(KEPT.folder, { recursive: true, force: true });
      mkdirSync(KEPT.folder);
      for (const path of editor.uploads) copyFileSync(path, join(KEPT.folder, basename(path)));
      writeFileSync(join(KEPT.folder, "article.wikitext"), portable(wikitext));
      const names = editor.uploads.map((path) => basename(path));
      const html = await article.evaluate(awayFromTheWiki, { names, mathml: editor.mathml });
      writeFileSync(join(KEPT.folder, "rendered.txt"), portable(html));
    }
    expect(readFileSync(join(KEPT.folder, "article.wikitext"), "utf8")).toBe(portable(wikitext));
  });
}

/** The wiki's own HTML, without what needs the wiki, and with MathML where it shows TeX. */
function awayFromTheWiki(article, { names, mathml }) {
  const each = (selector, change) => [...article.querySelectorAll(selector)].forEach(change);
  each(".mw-editsection, .magnify, .toc", (part) => part.remove());
  each(".mwe-math-fallback-source-inline", (math, index) => {
    math.outerHTML = mathml[index];
  });
  each("img", (image, index) => {
    image.closest("a").replaceWith(image);
    image.removeAttribute("srcset");
    image.setAttribute("src", names[index]);
  });
  each("*", (part) => {
    for (const name of ["style", "tabindex", "title"]) part.removeAttribute(name);
  });
  // A wiki indents with a list of definitions, and lets a table overflow.
  each("dl", (list) => {
    list.outerHTML = `<div class="formula">${[...list.children].map((line) => line.innerHTML).join("")}</div>`;
  });
  each("table", (table) => {
    table.outerHTML = `<section class="scroller" tabindex="0" aria-label="Table">${table.outerHTML}</section>`;
  });
  each("th", (heading) => heading.removeAttribute("role"));
  return `${article.innerHTML.replace(/<!--.*?-->/gs, "").trim()}\n`;
}
