// `cargo xtask bench` builds what this needs, and runs it. It prints one table and gates nothing.

import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { serveFolder } from "../support/server.js";
import { DIST, launchOptions } from "../support/tools.js";
import { course } from "./course.js";
import { demo } from "./demo.js";
import { drawing } from "./drawing.js";
import { engine } from "./engine.js";
import { examples } from "./examples.js";
import { explorer } from "./explorer.js";
import { maps } from "./maps.js";
import { matrix } from "./matrix.js";
import { motion } from "./motion.js";
import { phone } from "./phone.js";
import { scaling } from "./scaling.js";
import { everySurvey, survey } from "./survey.js";
import { tasks } from "./tasks.js";

// Playwright always watches the network, which slows the opening by a third. Puppeteer need not.
const browser = await puppeteer.launch({
  executablePath: launchOptions.executablePath ?? chromium.executablePath(),
  args: [...launchOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  defaultViewport: { width: 1280, height: 900 },
  networkEnabled: false,
});
// Isolation gives `performance.now()` its finest resolution, but starts a process for each page.
const isolated = await serveFolder(DIST, {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
});
const ordinary = await serveFolder(DIST);
const PARTS = {
  engine: engine(browser, isolated),
  drawing: drawing(browser, isolated),
  explorer: explorer(browser, ordinary),
  motion: motion(browser, ordinary),
  course: course(browser, ordinary),
  examples: examples(browser, ordinary),
  tasks: tasks(browser, ordinary),
  phone: phone(browser),
  demo: demo(browser, ordinary),
  maps: maps(browser, ordinary),
  survey: survey(browser, ordinary),
  surveys: everySurvey(),
  scaling: scaling(browser, isolated),
  matrix: matrix(),
};
const asked = process.argv.slice(2);
console.log("| what | measured | aim |\n| --- | --- | --- |");
for (const name of asked.length ? asked : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`The benchmark's parts are ${Object.keys(PARTS).join(", ")}.`);
  for await (const row of PARTS[name]) console.log(`| ${row.join(" | ")} |`);
}
await browser.close();
isolated.close();
ordinary.close();
