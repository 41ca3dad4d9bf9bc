// Opening the explorer and moving its sliders, with the time of each chart noted.

import { setTimeout as sleep } from "node:timers/promises";

export const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;

/** Runs before the page's own scripts: notes when each chart has been drawn, and each long task. */
export function instrument(forcesDrawing) {
  Object.assign(window, { drawn: [], standIns: 0, longest: 0, onChange() {} });
  new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  new MutationObserver((changes) => {
    const canvas = changes.find(({ target }) => target.matches(".figure > .plot > [role=img]"))?.target;
    if (canvas) {
      if (forcesDrawing)
        for (const layer of canvas.parentNode.querySelectorAll("canvas"))
          layer.getContext("2d").getImageData(0, 0, 1, 1);
      window.drawn.push(performance.now());
      if (canvas.ariaLabel.includes("stands in until")) window.standIns = window.drawn.length;
    }
    window.onChange();
  }).observe(document, { subtree: true, attributeFilter: ["aria-label", "aria-busy"] });
}

/** Sets a slider to each value in turn; gives the times to the first chart, the finished one and a search's result. */
async function slide([label, values]) {
  const slider = document.querySelector(`[aria-label="${label} slider"]`);
  const times = [];
  for (const value of values) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const [began, from] = [performance.now(), window.drawn.length];
    await new Promise((resolve) => {
      window.onChange = () => document.querySelector(".figure").ariaBusy === "false" && resolve();
      slider.value = value;
      slider.dispatchEvent(new Event("input"));
    });
    times.push([window.drawn[from] - began, window.drawn.at(-1) - began, window.drawn[window.standIns] - began]);
  }
  return times;
}

export function visitor(browser, site) {
  async function open(link, forcesDrawing = true, beforeOpening = () => {}) {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.evaluateOnNewDocument(instrument, forcesDrawing);
    // A new browser profile is busy for a moment with work of its own.
    await sleep(1200);
    await beforeOpening(page);
    await page.goto(`${site.url}?${link}`);
    // Asking the page anything would compete with its opening.
    await sleep(600);
    await page.waitForFunction(() => document.querySelector(".figure")?.ariaBusy === "false", {
      timeout: 120_000,
      polling: 200,
    });
    const refusal = await page.$eval(".error", (box) => box.textContent);
    if (refusal) throw new Error(`${link}: ${refusal}`);
    return page;
  }

  async function sliding(link, label, values) {
    const page = await open(link);
    if (!(await page.$(`[aria-label="${label} slider"]`))) {
      await page.click(".settings summary");
      await page.waitForSelector(`[aria-label="${label} slider"]`);
    }
    const times = await page.evaluate(slide, [label, values]);
    await page.browserContext().close();
    return [0, 1, 2].map((which) => ms(median(times.map((pair) => pair[which]))));
  }

  return { open, sliding };
}
