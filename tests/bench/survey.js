// Surveys: how soon the page has their results, and how their cost spreads over every map at hand.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ARCHIVES, bspOf, HAS_MAPS, MAPS_NEEDED } from "../support/maps.js";
import { TARGET } from "../support/tools.js";
import { dropping, timesOf, yards } from "./maps.js";
import { median, ms } from "./visitor.js";

/** The last is the largest of the six measured maps. */
const MAPS = ["oa_dm5", "kaos2", "pxlfan", "wrackdm17", "oacmpdm4", "oacmpdm10"];

const seconds = (value) => `${(value / 1000).toFixed(1)} s`;

/** Opens a tab of the map on show. It gives the times to its first sentence with some words, and to its last. */
async function opening(page, view, words) {
  const times = timesOf(page, words);
  await page.$eval(`.tabs a[href*="view=${view}"]`, (tab) => {
    Object.assign(window, { began: performance.now(), longest: 0 });
    tab.click();
  });
  return times;
}

async function surveying(browser, site, name) {
  const { page } = await dropping(browser, site, bspOf(name));
  const { first, last } = await opening(page, "survey", " depend");
  const longest = await page.evaluate(() => window.longest);
  await page.browserContext().close();
  return `${seconds(first)}; ${seconds(last)}; ${longest ? ms(longest) : "under 50 ms"}`;
}

/** The time for another view to be drawn, when it is asked for in the middle of a survey. */
async function leaving(browser, site, name) {
  const { page } = await dropping(browser, site, bspOf(name));
  const times = [];
  for (const wait of [300, 1000, 3000, 6000]) {
    await page.click('.tabs a[href*="view=survey"]');
    await sleep(wait);
    times.push((await opening(page, "leap", "needs a place")).first);
  }
  await page.browserContext().close();
  return ms(Math.max(...times));
}

export async function* survey(browser, site) {
  if (!HAS_MAPS) return yield ["survey", `needs ${MAPS_NEEDED}`, ""];
  for (const name of MAPS) {
    const what = `a survey of ${name}: its first jump; its end; the longest task`;
    yield [what, await surveying(browser, site, name), "2 s; 15 s; 50 ms"];
  }
  yield ["another view, in the middle of a survey: the slowest of four", await leaving(browser, site, "oacmpdm4"), ""];
}

function namesIn(archive) {
  const paths = execFileSync("unzip", ["-Z1", archive], { encoding: "utf8" }).toLowerCase();
  return [...paths.matchAll(/^maps\/(.+)\.bsp$/gm)].map(([, name]) => name);
}

function surveyed(name, maps) {
  const began = performance.now();
  const words = ["table", `view=survey&map=${name}`, "--format", "json", "--maps", maps];
  const json = execFileSync(join(TARGET, "release/hangtime"), words, { stdio: ["ignore", "pipe", "ignore"] });
  return { time: performance.now() - began, rows: JSON.parse(json).length };
}

export function* everySurvey() {
  const [small, large] = [10, 100].map((count) => surveyed(`yards${count}`, yards(count)).time);
  yield ["a survey of ten times the map: time", `${(large / small).toFixed(1)} times`, "10 times"];
  if (!HAS_MAPS) return yield ["every survey", `needs ${MAPS_NEEDED}`, ""];
  const archives = readdirSync(ARCHIVES).map((file) => join(ARCHIVES, file));
  const all = [...new Set(archives.flatMap(namesIn))].map((name) => surveyed(name, ARCHIVES));
  const spread = (key, shown) => {
    const values = all.map((one) => one[key]).sort((a, b) => a - b);
    const at = (share) => values[Math.round(share * (values.length - 1))];
    return [at(0), at(0.25), median(values), at(0.75), at(1)].map(shown).join("; ");
  };
  yield [`surveys of ${all.length} maps by the command line: least, quartiles, most`, spread("time", seconds), ""];
  yield ["the same, their rows", spread("rows", String), ""];
}
