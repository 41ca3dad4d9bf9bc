// Real maps: opening one, turning it, and a leap in it; and how the costs grow.

import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bspOf, HAS_MAPS, MAPS_NEEDED, MEASURED } from "../support/maps.js";
import { BUILD, TARGET } from "../support/tools.js";
import { instructionsOf } from "./engine.js";
import { median, ms, visitor } from "./visitor.js";

const OPENINGS = 5;
/** The first has the median count of brushes of OpenArena's maps, and the second the most of the six measured. */
const MAPS = [
  ["oacmpdm4", "1 s"],
  ["oacmpdm10", "3 s"],
];
/** 60 fps fails the first two, and so is searched to the end. */
const LEAPS = [
  ["wrackdm17", "from=-352:784:273&to=-370:784:337"],
  ["oa_dm5", "from=960:-688:153&to=1034:-688:217"],
  ["kaos2", "from=-48:-320:25&to=-48:-60:25"],
];
const YARDS = 90;

/** Drops a file on the front page, which has fetched nothing for maps, and times the figures that follow. */
export async function dropping(browser, site, path) {
  const page = await visitor(browser, site).open("");
  const session = await page.createCDPSession();
  await page.evaluate(() => addEventListener("drop", () => (window.began = performance.now()), true));
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
  return { page, ...(await timesOf(page, "spawn point")) };
}

/** The times from `began` to the first chart whose sentence has some words, and to the last. */
export async function timesOf(page, words) {
  await page.evaluate(
    (words) =>
      new Promise((resolve) => {
        window.first = undefined;
        window.onChange = () => {
          if (!document.querySelector(".figure > .plot > [role=img]").ariaLabel.includes(words)) return;
          window.first ??= window.drawn.at(-1);
          if (document.querySelector(".figure").ariaBusy === "false") resolve();
        };
      }),
    words,
  );
  return page.evaluate(() => ({ first: window.first - window.began, last: window.drawn.at(-1) - window.began }));
}

async function opening(browser, site, path, count = OPENINGS) {
  const all = [];
  while (all.length < count) {
    const { page, ...times } = await dropping(browser, site, path);
    const memoryOf = async (tools) => (await (await import(tools)).default()).memory.buffer.byteLength;
    all.push({ ...times, memory: await page.workers()[0].evaluate(memoryOf, `${site.url}${BUILD}/wasm/tools.js`) });
    await page.browserContext().close();
  }
  return Object.fromEntries(["first", "last", "memory"].map((key) => [key, median(all.map((one) => one[key]))]));
}

/** Runs in the page: moves the pointer that is down once in every frame, and gives the pictures a second. */
async function turn({ x, y }) {
  const canvas = document.querySelector(".figure > .plot > [role=img]");
  const pen = canvas.getContext("2d");
  const [began, framesDrawn] = [performance.now(), new Set()];
  let frame = 1;
  pen.fill = (...rule) => {
    framesDrawn.add(frame);
    CanvasRenderingContext2D.prototype.fill.apply(pen, rule);
  };
  for (; performance.now() - began < 3000; frame++) {
    const move = { pointerId: 1, buttons: 1, clientX: x + 200 * Math.sin(frame / 40), clientY: y };
    canvas.dispatchEvent(new PointerEvent("pointermove", move));
    await new Promise(requestAnimationFrame);
  }
  return (framesDrawn.size * 1000) / (performance.now() - began);
}

async function turning(browser, site, name) {
  const { page } = await dropping(browser, site, bspOf(name));
  const spot = { x: 800, y: 600 };
  await page.mouse.move(spot.x, spot.y);
  await page.mouse.down();
  const rate = await page.evaluate(turn, spot);
  await page.browserContext().close();
  return rate.toFixed(0);
}

async function leaping(browser, site, name, places) {
  const all = [];
  while (all.length < 3) {
    const { page } = await dropping(browser, site, bspOf(name));
    await page.click('.tabs a[href*="view=leap"]');
    await sleep(1000);
    const times = timesOf(page, "fps");
    await page.evaluate((places) => {
      window.began = performance.now();
      history.pushState(null, "", `${location.search}&${places}`);
      dispatchEvent(new PopStateEvent("popstate"));
    }, places);
    all.push(await times);
    await page.browserContext().close();
  }
  return ["first", "last"].map((key) => ms(median(all.map((one) => one[key])))).join("; ");
}

export function yards(count) {
  const path = join(TARGET, `yards${count}.bsp`);
  writeFileSync(path, execFileSync(join(TARGET, "release/examples/yards"), [`${count}`], { maxBuffer: 1 << 28 }));
  return path;
}

export async function* maps(browser, site) {
  if (!HAS_MAPS) return yield ["maps", `needs ${MAPS_NEEDED}`, ""];
  const count = instructionsOf(join(MEASURED, "recordings/bench-kaos2.json"), bspOf("kaos2"));
  yield ["instructions a command, `bench-kaos2.json`", count, "8,000"];
  for (const [name, aim] of MAPS) {
    const { first, last } = await opening(browser, site, bspOf(name));
    yield [`${name}, from its drop: to its picture; with its pads`, `${ms(first)}; ${ms(last)}`, aim];
    yield ["the same, pictures a second as it turns", await turning(browser, site, name), "60"];
  }
  for (const [name, places] of LEAPS) {
    const times = await leaping(browser, site, name, places);
    yield [`a leap in ${name} at 60, 125 and 333 fps: its first answer; its last`, times, "300 ms"];
  }
  const paths = [yards(YARDS), yards(10 * YARDS)];
  const [small, large] = [await opening(browser, site, paths[0], 3), await opening(browser, site, paths[1], 3)];
  const ratios = ["first", "memory"].map((key) => (large[key] / small[key]).toFixed(1)).join("; ");
  const sizes = paths.map((path) => (statSync(path).size / 1e6).toFixed(1)).join(" to ");
  yield [`ten times the map, from ${sizes} MB: time; memory`, `${ratios} times`, "10 times"];
}
