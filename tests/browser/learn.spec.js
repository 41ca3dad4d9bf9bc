// The guide, the examples and the manual.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, sentence, settled, test } from "../support/page.js";
import { DIST, ROOT } from "../support/tools.js";

const pagesOf = (folder) =>
  readdirSync(join(DIST, folder)).filter((file) => file.endsWith(".html") && file !== "index.html");

/** The example of a wiki's article has uploaded pictures, and no charts. */
const ARTICLES = pagesOf("guide").filter((file) => file !== "wiki-article.html");

/** A course has handles in place of a slider. */
async function change(chart) {
  const slider = chart.locator(".sliders").getByRole("slider").first();
  const point = chart.getByRole("button", { name: /^Point 3,/ });
  await expect(slider.or(point)).toBeVisible();
  if (await slider.isVisible()) return slider.press("PageUp");
  for (let press = 0; press < 12; press++) await point.press("Shift+ArrowUp");
}

test("every chart of the guide draws, and answers to its slider or its handles", async ({ page, site }) => {
  expect(ARTICLES).toHaveLength(7);
  for (const file of ARTICLES) {
    await page.goto(`${site.url}guide/${file}`);
    for (const chart of await page.locator("hangtime-chart").all()) {
      await chart.scrollIntoViewIfNeeded();
      await settled(chart);
      const before = await sentence(chart).textContent();
      await change(chart);
      await expect(sentence(chart)).not.toHaveText(before);
      await expect(chart.locator(".sliders + .problem")).toBeEmpty();
    }
  }
});

test("the manual has every page of docs/, and its index links to each", async ({ page, site }) => {
  const docs = readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"));
  await page.goto(`${site.url}manual/`);
  const linked = await page.locator("main a").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(linked.sort()).toEqual(["CHANGELOG.md", ...docs].map((file) => file.replace(".md", ".html")));
});

test("the changelog's tables of prose fit a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}manual/CHANGELOG.html`);
  const overflows = (boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth);
  expect(Math.max(...(await page.locator(".prose .scroller").evaluateAll(overflows)))).toBe(0);
});

test("no page has a broken link, anchor or picture", () => {
  const pages = readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith(".html"));
  const broken = [];
  for (const page of pages) {
    const html = readFileSync(join(DIST, page), "utf8").replace(/<code.*?<\/code>/gs, "");
    for (const [, path, anchor] of html.matchAll(/ (?:href|src|srcset)="(?!https?:)([^"?#]*)[^"#]*(?:#([^"]*))?"/g)) {
      const file = join(DIST, path ? join(dirname(page), path) : page);
      if (!existsSync(file) || (anchor && !readFileSync(file, "utf8").includes(`id="${anchor}"`)))
        broken.push(`${page}: ${path}#${anchor}`);
    }
  }
  expect(pages.length).toBeGreaterThan(50);
  expect(broken).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("each example has a page that reads, with a link card", async ({ page, site }) => {
    const pages = pagesOf("examples");
    await page.goto(`${site.url}examples/`);
    await expect(page.locator("main li img")).toHaveCount(12);
    await expect(page.locator(".example-list a")).toHaveCount(pages.length);
    expect(pages.length).toBeGreaterThan(30);
    const texts = pages.map((file) => readFileSync(join(DIST, "examples", file), "utf8"));
    const read = (html) => {
      const parsed = new DOMParser().parseFromString(html, "text/html");
      const tag = (name) => parsed.querySelector(`meta[property="og:${name}"]`).content;
      return { lead: parsed.querySelector(".lead").textContent, description: tag("description"), image: tag("image") };
    };
    for (const html of texts) {
      const { lead, description, image } = await page.evaluate(read, html);
      expect(lead).toBe(description);
      expect(`${readFileSync(join(DIST, "examples", image)).subarray(1, 4)}`).toBe("PNG");
    }
  });

  test("the guide's charts are pictures", async ({ page, site }) => {
    for (const file of ARTICLES) {
      await page.goto(`${site.url}guide/${file}`);
      const pictures = await page.locator("hangtime-chart img").all();
      expect(pictures.length, file).toBeGreaterThan(1);
      for (const picture of pictures) {
        await expect(picture).toHaveAttribute("alt", /Quake/);
        expect((await picture.boundingBox()).height).toBeGreaterThan(150);
      }
    }
  });

  test("a phone gets a picture that is laid out for its width and theme", async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(`${site.url}examples/gain-games.html`);
    expect(site.sent.filter((file) => file.startsWith("examples/") && file.endsWith(".svg"))).toEqual([
      "examples/gain-games-narrow-dark.svg",
    ]);
  });
});
