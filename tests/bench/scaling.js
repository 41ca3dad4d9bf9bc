// What a task ten times as large costs, in time and in memory.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli, ROOT, TARGET } from "../support/tools.js";
import { median } from "./visitor.js";

const ROUNDS = 3;
const COURSE = JSON.parse(readFileSync(join(ROOT, "crates/suite/recordings/quake3/bench-course.json"), "utf8"));

/** The course run again and again, as a recording or as its table. */
function longRun(laps, format) {
  const path = join(TARGET, "long-run.json");
  writeFileSync(path, JSON.stringify({ ...COURSE, commands: Array(laps).fill(COURSE.commands).flat(), states: null }));
  return cli("replay", path, "--format", format);
}

const JOBS = {
  "a recording of 20,000 commands": (size) => ({ files: [["run.json", longRun(20 * size, "json")]] }),
  "its states as CSV": (size) => ({
    files: ["json", "csv"].map((format) => [`run.${format}`, longRun(20 * size, format)]),
  }),
  "50 recordings": (size) => ({ files: Array(50 * size).fill(["run.json", JSON.stringify(COURSE)]) }),
  "`hops`, 5 of `pilot=best`": (size) => ({ link: `view=hops&pilot=best&fps=333&hops=${5 * size}` }),
  "`gain`, 400 units/s wide": (size) => ({ link: `view=gain&game=cpm&max=${400 * size}` }),
  "`sweep`, 100 displays' rates": (size) => ({ link: `view=sweep&clock=display&min=20&max=${20 + 100 * size}` }),
  "`overbounce`, 400 heights": (size) => ({ link: `view=overbounce&max=${400 * size}` }),
};

/** The time of a task's second run, and the size that the first left the wasm's memory at. */
async function cost([url, { link, files }]) {
  const tools = await (await import(`${url}lib/engine/tools.js`)).loadTools();
  const { memory } = await tools.default();
  const encoded = files?.map(([name, text]) => [name, new TextEncoder().encode(text)]);
  function run() {
    const began = performance.now();
    const batch = new tools.Batch();
    for (const file of encoded ?? []) batch.add(...file);
    const task = link ? new tools.Source(link).task() : batch.check(0);
    let finished;
    while (!finished) finished = task.advance(1 << 16);
    finished.summary();
    for (const object of [batch, task, finished]) object.free();
    return performance.now() - began;
  }
  run();
  return { bytes: memory.buffer.byteLength, ms: run() };
}

export async function* scaling(browser, site) {
  for (const [name, taskOf] of Object.entries(JOBS)) {
    const tasks = [1, 10].map(taskOf);
    const ratios = [];
    while (ratios.length < ROUNDS) {
      const costs = [];
      for (const task of tasks) {
        const page = await browser.newPage();
        await page.goto(`${site.url}examples/`);
        costs.push(await page.evaluate(cost, [site.build, task]));
        await page.close();
      }
      ratios.push(["ms", "bytes"].map((key) => costs[1][key] / costs[0][key]));
    }
    const [time, memory] = [0, 1].map((which) => median(ratios.map((pair) => pair[which])).toFixed(1));
    yield [`ten times ${name}: time; memory`, `${time}; ${memory} times`, "10 times"];
  }
}
