// The cost of a command: instructions natively, and time natively and in wasm.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onPath, ROOT, TARGET } from "../support/tools.js";

const LOOP = join(TARGET, "release/examples/replay_loop");
const AIMS = { "bench-air-strafe.json": "700", "bench-course.json": "1,500" };

function instructions(file, passes, maps) {
  const { stderr } = spawnSync("valgrind", [
    "--tool=callgrind",
    `--callgrind-out-file=${join(TARGET, "callgrind.out")}`,
    LOOP,
    file,
    passes,
    ...maps,
  ]);
  return Number(`${stderr}`.match(/Collected : (\d+)/)[1]);
}

/** For each command of a recording, which may be in one of these maps. */
export function instructionsOf(file, ...maps) {
  if (!onPath("valgrind")) return "needs valgrind";
  const passes = instructions(file, "101", maps) - instructions(file, "1", maps);
  return Math.round(passes / 100 / JSON.parse(readFileSync(file)).commands.length).toLocaleString("en");
}

async function fastestPassMs([url, text]) {
  const tools = await (await import(`${url}lib/engine/tools.js`)).loadTools();
  const player = tools.Simulation.ofRecording(text, new tools.MapSet());
  let fastest = Infinity;
  for (let batch = 0; batch < 300; batch++) {
    const began = performance.now();
    for (let pass = 0; pass < 10; pass++) player.replay();
    fastest = Math.min(fastest, (performance.now() - began) / 10);
  }
  return fastest;
}

export async function* engine(browser, site) {
  const page = await browser.newPage();
  await page.goto(`${site.url}examples/`);
  for (const [name, aim] of Object.entries(AIMS)) {
    const file = join(ROOT, "crates/suite/recordings/quake3", name);
    const text = readFileSync(file, "utf8");
    const commands = JSON.parse(text).commands.length;
    // In turns, so that a busy moment on the machine can't fall on one side alone.
    let [native, wasm] = [Infinity, Infinity];
    for (let turn = 0; turn < 5; turn++) {
      native = Math.min(native, Number(`${execFileSync(LOOP, [file, "3000"])}`.match(/([\d.]+) ns/)[1]));
      wasm = Math.min(wasm, ((await page.evaluate(fastestPassMs, [site.build, text])) * 1e6) / commands);
    }
    yield [`instructions a command, \`${name}\``, instructionsOf(file), aim];
    yield [
      "the same, time in wasm against native",
      `${(wasm / native).toFixed(2)} times (${wasm.toFixed(0)} ns, ${native.toFixed(0)} ns)`,
      "1.4 times",
    ];
  }
  await page.close();
}
