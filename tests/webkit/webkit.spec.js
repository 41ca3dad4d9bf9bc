import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inksOf, test, themeDrawn } from "../support/page.js";
import { serveHostPage } from "../support/server.js";
import { needs, ROOT, sentenceOf } from "../support/tools.js";
import { VIEWS } from "../support/views.js";
import { hasWebKit, startWebKit } from "./driver.js";

needs(test, hasWebKit, "WebKitWebDriver and xvfb-run on PATH");

/** Runs in the page: what its finished figure shows. */
function shown(themeDrawn, inks) {
  const root = document.querySelector("hangtime-chart")?.shadowRoot ?? document;
  const figure = root.querySelector(".figure[aria-busy=false]");
  if (!figure) return null;
  const theme = themeDrawn(figure.querySelector(".movers") ?? figure.querySelector("canvas"), inks);
  return { sentence: figure.querySelector(".sentence").textContent, theme };
}

test("every view draws in WebKit, and so do the element, Share and a demo", async ({ site }) => {
  const host = await serveHostPage(
    `<script type="module" src="${site.url}hangtime-chart.js"></script><hangtime-chart link="view=jump"></hangtime-chart>`,
  );
  const browser = await startWebKit();
  try {
    for (const [url, view] of [[host.origin, "jump"], ...VIEWS.map((view) => [`${site.url}?view=${view}`, view])]) {
      await browser.goto(url);
      const sentence = sentenceOf(`view=${view}`);
      await expect.poll(() => browser.run(shown, themeDrawn, inksOf(url)), url).toEqual({ sentence, theme: "light" });
    }
    await browser.run(() => document.getElementById("share").click());
    const background = () =>
      document.querySelector("dialog canvas") && getComputedStyle(document.querySelector("dialog")).backgroundColor;
    await expect.poll(() => browser.run(background)).toBe("rgb(255, 255, 255)");

    await browser.goto(`${site.url}demo.html`);
    await expect.poll(() => browser.run(() => document.querySelector("#example:enabled") !== null)).toBe(true);
    await browser.run(() => document.getElementById("example").click());
    const lastWords = () => document.querySelector("#moments .sentence").textContent;
    await expect.poll(() => browser.run(lastWords)).toContain("holding jump");
  } finally {
    host.close();
    browser.stop();
  }
});

// The WebKit above is far newer than the oldest Safari that is supported.
test("the styles have nothing that Safari 16.4 is known to lack", () => {
  for (const name of readdirSync(join(ROOT, "web/styles"))) {
    const rules = readFileSync(join(ROOT, "web/styles", name), "utf8").replace(/\/\*.*?\*\//gs, "");
    expect(rules, name).not.toMatch(/light-dark\(|@starting-style|@scope|&/);
    for (const [, property] of rules.matchAll(/ (user-select|text-size-adjust|backdrop-filter):/g))
      expect(rules, name).toContain(`-webkit-${property}:`);
  }
});
