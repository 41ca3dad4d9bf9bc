import puppeteer from "puppeteer-core";
import { expect, inksOf, test, themeDrawn } from "../support/page.js";
import { serveHostPage } from "../support/server.js";
import { needs, onPath, sentenceOf } from "../support/tools.js";
import { VIEWS } from "../support/views.js";

const executablePath = process.env.HANGTIME_FIREFOX ?? onPath("firefox-esr", "firefox");
needs(test, executablePath, "Firefox, on PATH or in HANGTIME_FIREFOX");

// Playwright can't drive a stock Firefox.
test("every view draws in Firefox, and so do the element and a demo", async ({ site }) => {
  const extraPrefsFirefox = { "network.dns.disabled": true, "ui.systemUsesDarkTheme": 0 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 90_000 });
  const host = await serveHostPage(
    `<script type="module" src="${site.url}hangtime-chart.js"></script><hangtime-chart link="view=jump"></hangtime-chart>`,
  );
  try {
    const page = await browser.newPage();
    for (const [url, view, prefix] of [
      ...VIEWS.map((view) => [`${site.url}?view=${view}`, view, ""]),
      [host.origin, "jump", "hangtime-chart >>> "],
    ]) {
      await page.goto(url);
      // Polled, since Puppeteer's own wait doesn't notice changes in a shadow root.
      const finished = () => page.$(`${prefix}.figure[aria-busy=false]`);
      await expect.poll(async () => Boolean(await finished()), url).toBe(true);
      const figure = await finished();
      const sentence = await figure.$eval(".sentence", (element) => element.textContent);
      expect(sentence).toBe(sentenceOf(`view=${view}`));
      // While a figure plays, its players are on a canvas of their own.
      const canvas = (await figure.$(".movers")) ?? (await figure.$("canvas"));
      expect(await canvas.evaluate(themeDrawn, inksOf(url)), view).toBe("light");
    }
    await page.goto(`${site.url}demo.html`);
    await (await page.waitForSelector("#example:enabled")).click();
    await expect
      .poll(() => page.$eval("#moments .sentence", (element) => element.textContent))
      .toContain("holding jump");
  } finally {
    host.close();
    await browser.close();
  }
});
