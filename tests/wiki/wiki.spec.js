import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chartOf, expect, expectDrawn, settled, test } from "../support/page.js";
import { serveFolder } from "../support/server.js";
import { cli, DIST, HOSTILE_TITLE, needs, ROOT } from "../support/tools.js";
import { isAtHand, startWiki } from "./mediawiki.js";

needs(test, isAtHand, "PHP, and MediaWiki from tests/wiki/fetch-mediawiki.sh");

const HOSTILE = encodeURIComponent(HOSTILE_TITLE);
const LINK = `view=jump&fps=60,125&title=${HOSTILE}&caption=${HOSTILE}`;
const SHOWN_TITLE = HOSTILE_TITLE.replace("\n", " ");
let wiki;

test.beforeAll(async () => {
  wiki = await startWiki();
});
test.afterAll(() => wiki?.stop());

/** As an administrator does it. Without `scripts`, the gadget takes them from the explorer's site. */
function install(explorer, scripts) {
  const pasted = (file) =>
    readFileSync(join(ROOT, "mediawiki", file), "utf8")
      .replaceAll("https://example.org/hangtime/", explorer)
      .replace("SCRIPTS = SITE", (line) => (scripts ? `SCRIPTS = "${scripts}"` : line));
  wiki.write("MediaWiki:Gadgets-definition", pasted("Gadgets-definition.wikitext"));
  wiki.write("MediaWiki:Gadget-hangtime.js", pasted("Gadget-hangtime.js"));
  wiki.write("MediaWiki:Gadget-hangtime", pasted("Gadget-hangtime.wikitext"));
  wiki.write("Template:Hangtime", pasted("Template-Hangtime.wikitext"));
}

test("the template and the gadget make a live chart", async ({ page, site }) => {
  install(site.url);
  wiki.write(
    "Live",
    `<div id="thumb" style="float: right; width: 300px; height: 200px"></div>\n{{Hangtime|link=view=jump&fps=125,333|sliders=gravity}}\n${cli("snippet", LINK, "--format", "template", "--site", site.url)}`,
  );

  await page.goto(wiki.address("Live"));
  const [first, second] = [0, 1].map((index) => page.locator("hangtime-chart").nth(index));
  await settled(first);
  await expect(first.locator(".sentence")).toContainText("54.59 at 333 fps");
  await expect(first.getByRole("slider", { name: "Gravity" })).toBeVisible();
  await expectDrawn(chartOf(first));
  const thumb = await page.locator("#thumb").boundingBox();
  expect((await first.boundingBox()).y).toBeGreaterThanOrEqual(thumb.y + thumb.height);
  await second.scrollIntoViewIfNeeded();
  await expect(second.locator(".title")).toHaveText(SHOWN_TITLE);

  await page.evaluate(() => document.documentElement.classList.add("skin-theme-clientpref-night"));
  await expectDrawn(chartOf(first), "dark");
  await page.goto(wiki.address("Special:Gadgets"));
  await expect(page.locator("#mw-content-text")).toContainText("chart of Quake movement live");
});

test("under a policy that admits only a host of scripts, the chart links to the explorer", async ({ page, site }) => {
  const scripts = await serveFolder(DIST, {});
  try {
    install(site.url, scripts.url.slice(0, -1));
    wiki.write("Strict", "{{Hangtime|link=view=hops&fps=333}}");
    const policy = `default-src 'self' 'unsafe-inline' 'unsafe-eval' data: ${scripts.origin}`;
    const response = await page.goto(`${wiki.address("Strict")}&policy=${encodeURIComponent(policy)}`);
    expect(response.headers()["content-security-policy"]).toBe(policy);
    await settled(page);
    await expectDrawn(chartOf(page));
    const explore = page.getByRole("link", { name: "Explore in Hangtime" });
    await expect(explore).toHaveAttribute("href", `${site.url}?view=hops&fps=333`);
    expect(site.sent).toEqual([]);
    expect(scripts.sent.filter((file) => file.endsWith(".html"))).toEqual([]);
  } finally {
    scripts.close();
  }
});

test("the SVG, the PNG and the GIF pass the upload checks, and the snippet shows them", async ({ page, site }, {
  outputDir,
}) => {
  await wiki.logIn(page);

  const snippet = cli("snippet", LINK, "--format", "mediawiki", "--site", site.url);
  const stem = snippet.match(/File:(.*?)\.png/)[1];
  mkdirSync(outputDir, { recursive: true });
  for (const ending of ["png", "svg", "gif"]) {
    const file = join(outputDir, `${stem}.${ending}`);
    cli("chart", LINK, "-o", file, "--site", site.url);
    await wiki.upload(page, file);
    await expect(page.locator("#firstHeading")).toHaveText(new RegExp(`^File:${stem}\\.${ending}$`, "i"));
  }

  wiki.write("Figure", snippet);
  await page.goto(wiki.address("Figure"));
  await expect(page.locator(".thumbcaption, figcaption")).toHaveText(`${SHOWN_TITLE} Source: Hangtime.`);
  await expect(page.locator(".thumb img")).toHaveAttribute("alt", /44.89 units at 60 fps and 48.53 at 125 fps/);
  await expect(page.getByRole("link", { name: "Hangtime", exact: true })).toHaveAttribute(
    "href",
    /\?view=jump&fps=60,125&title=/,
  );
});

test("the wikitext table has the right cells", async ({ page }) => {
  wiki.write("Table", cli("table", LINK, "--format", "wikitext"));
  await page.goto(wiki.address("Table"));
  await expect(page.locator(".wikitable caption")).toHaveText(SHOWN_TITLE);
  await expect(page.locator(".wikitable th").nth(3)).toHaveText("apex");
  await expect(page.locator(".wikitable td")).toHaveText([
    ...["60 fps", "16", "62.5", "44.890", "672", "215.04", "63", "21", "-4.20", "-0.673"],
    ...["125 fps", "8", "125.0", "48.528", "720", "230.40", "66", "45", "18.00", "2.965"],
  ]);
});

test("a title stays text in a citation, and a caption on the file's page", async ({ page, site }) => {
  const snippet = (format) => cli("snippet", LINK, "--format", format, "--site", site.url);
  wiki.write("Cited", `A claim.${snippet("ref")}\n${snippet("file-page")}`);
  await page.goto(wiki.address("Cited"));
  await expect(page.locator(".reference-text")).toContainText(`"${SHOWN_TITLE}." Hangtime `);
  await expect(page.locator(".mw-parser-output li").first()).toContainText(`Description: ${SHOWN_TITLE} In Quake III`);
});
