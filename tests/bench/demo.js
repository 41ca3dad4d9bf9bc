// A long match on the demos' page, and one ten times as long.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BUILD, gzippedBytes, TARGET } from "../support/tools.js";

const SNAPSHOTS = 30_000;
const OPENINGS = 5;

/** Runs before the page's own scripts: times each figure from the choosing of the file. */
function instrument() {
  window.times = { longest: 0 };
  let chosen;
  const noteChoice = () => {
    chosen = performance.now();
  };
  addEventListener("change", noteChoice, true);
  new PerformanceObserver((list) => {
    const since = list.getEntries().filter(({ startTime, duration }) => startTime + duration > chosen);
    window.times.longest = Math.max(window.times.longest, ...since.map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  new MutationObserver((changes) => {
    for (const { target } of changes.filter(({ target }) => target.ariaBusy === "false")) {
      target.querySelector("canvas")?.getContext("2d").getImageData(0, 0, 1, 1);
      window.times[target.id] ??= performance.now() - chosen;
    }
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
}

async function opening(browser, site, path) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.evaluateOnNewDocument(instrument);
  await page.goto(`${site.url}demo.html`);
  // About as long as it takes to pick a file.
  await sleep(1500);
  // The replay is worked out only if it is on show.
  await page.$eval("#method", (details) => details.setAttribute("open", ""));
  await (await page.$("#picker")).uploadFile(path);
  await page.waitForFunction(() => window.times.replay, { timeout: 600_000, polling: 1000 });
  const memoryOf = async (tools) => (await (await import(tools)).default()).memory.buffer.byteLength;
  const memory = await page.workers()[0].evaluate(memoryOf, `${site.url}${BUILD}/wasm/tools.js`);
  const times = await page.evaluate(() => window.times);
  await context.close();
  return { ...times, memory };
}

async function measure(browser, site, snapshots, openings) {
  const path = join(TARGET, `match-${snapshots}.dm_68`);
  execFileSync(join(TARGET, "release/examples/long_match"), [`${snapshots}`, path]);
  const all = [];
  while (all.length < openings) all.push(await opening(browser, site, path));
  const median = (key) => all.map((one) => one[key]).sort((a, b) => a - b)[openings >> 1];
  return {
    bytes: statSync(path).size,
    chart: median("timeline"),
    replay: median("replay"),
    memory: median("memory"),
    longest: Math.max(...all.map(({ longest }) => longest)),
  };
}

export async function* demo(browser, site) {
  const long = await measure(browser, site, SNAPSHOTS, OPENINGS);
  const longer = await measure(browser, site, 10 * SNAPSHOTS, 1);
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  const longest = ({ longest }) => (longest ? `${longest} ms` : "under 50 ms");
  const times = (key) => (longer[key] / long[key]).toFixed(1);
  yield [
    `a demo of 30,000 snapshots, ${megabytes(long.bytes)}, to its first chart`,
    `${long.chart.toFixed(0)} ms`,
    "1 s",
  ];
  yield ["the same, to the end of its replay", `${(long.replay / 1000).toFixed(1)} s`, ""];
  yield [
    "the same, longest main-thread task; and at ten times the size",
    `${longest(long)}; ${longest(longer)}`,
    "30 ms",
  ];
  yield ["the same, the Worker's memory", megabytes(long.memory), ""];
  const ratios = ["chart", "replay", "memory"].map(times).join("; ");
  yield ["ten times that demo: first chart; replay; memory", `${ratios} times`, "10 times"];
  const tools = gzippedBytes(["tools.js", "tools_bg.wasm"].map((file) => `${BUILD}/wasm/${file}`));
  yield ["the `tools` build, gzipped", `${(tools / 1000).toFixed(0)} kB`, ""];
}
