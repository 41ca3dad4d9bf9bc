// The page as a visitor meets it.

import { setTimeout as sleep } from "node:timers/promises";
import { gzippedBytes } from "../support/tools.js";

const EIGHT = "fps=1000,500,333,250,200,166,142,125";
const AT_THEIR_LIMITS = [
  `view=jump&${EIGHT}&gravity=10&snap=none&step=50000`,
  "view=sweep&min=1&max=10000&gravity=500,600,700,800,900,1000,1100,1200&clock=display",
  `view=gain&${EIGHT}&max=4000`,
  `view=angle&${EIGHT}&min=-180&max=180&start_speed=600`,
  `view=run&${EIGHT}&friction=0.05&accelerate=0.1&snap=none`,
  `view=hops&${EIGHT}&hops=50&late=2`,
  `view=reach&${EIGHT}&pilot=best&circle=1&ledge=-2048&gap=1500`,
  `view=overbounce&${EIGHT}&max=4096&height=4000`,
  "view=remainder&min=1&max=1000&gravity=500,600,700,800,900,1000,1100,1200",
  "view=sweep&rows=bands&min=1&max=10000&gravity=500,600,700,800,900,1000,1100,1200",
  `view=rounding&${EIGHT}&gravity=10&snap=none`,
  `view=vectors&${EIGHT}&start_speed=600`,
  `view=pad&${EIGHT}&gravity=10&snap=none&land_at=4096`,
  `view=rocket&${EIGHT}&quad=1&server_ms=100`,
];

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;

/** Runs before the page's own scripts: notes when each chart has been drawn, and each long task. */
function instrument(forcesDrawing) {
  Object.assign(window, { drawn: [], standIns: 0, longest: 0, onChange() {} });
  new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  new MutationObserver((changes) => {
    const canvas = changes.find(({ target }) => target.matches(".figure canvas"))?.target;
    if (canvas) {
      if (forcesDrawing) canvas.getContext("2d").getImageData(0, 0, 1, 1);
      window.drawn.push(performance.now());
      if (canvas.ariaLabel.includes("still being searched")) window.standIns = window.drawn.length;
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

export async function* explorer(browser, site) {
  async function open(link, forcesDrawing = true) {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.evaluateOnNewDocument(instrument, forcesDrawing);
    // A new browser profile is busy for a moment with work of its own.
    await sleep(1200);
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
    const times = await page.evaluate(slide, [label, values]);
    await page.browserContext().close();
    return [0, 1, 2].map((which) => ms(median(times.map((pair) => pair[which]))));
  }

  const rates = Array.from({ length: 21 }, (_, index) => 104 + 2 * index);
  const gravities = [790, 791, 792, 793, 794, 795, 796];
  for (const view of ["jump", "rounding", "gain", "angle", "vectors", "run", "hops"]) {
    const [first, finished] = await sliding(`view=${view}`, "Frame rate", rates);
    yield [`slider to painted chart, \`${view}\``, first, "16 ms"];
    if (view === "gain") yield ["slider to the whole gain figure", finished, "500 ms"];
  }
  for (const clock of ["cap", "display", "ideal"]) {
    yield [
      `\`sweep\` of apex, \`clock=${clock}\``,
      (await sliding(`view=sweep&clock=${clock}`, "Gravity", gravities))[1],
      "100 ms",
    ];
  }
  const [chart, table] = await sliding("view=sweep&rows=bands", "Gravity", gravities);
  yield [
    "`sweep` with `rows=bands`: the chart; every measure of its table",
    `${chart}; ${table}`,
    "100 ms for the chart",
  ];
  for (const fps of [125, 333]) {
    yield [
      `ten hops of \`pilot=best\` at ${fps} fps`,
      (await sliding(`view=hops&pilot=best&fps=${fps}`, "Gravity", gravities))[1],
      "200 ms",
    ];
  }

  for (const fps of [125, 333]) {
    const [greedy, found] = await sliding(`view=hops&pilot=optimal&fps=${fps}`, "Gravity", gravities.slice(-3));
    yield [`ten hops of \`pilot=optimal\` at ${fps} fps: greedy; found`, `${greedy}; ${found}`, "5 s"];
    const gaps = fps === 125 ? [423, 424, 425] : [512, 513, 514];
    const [first, whole, searched] = await sliding(`view=reach&pilot=optimal&circle=1&fps=${fps}`, "Gap", gaps);
    yield [
      `a circle jump of \`pilot=optimal\` at ${fps} fps: greedy; found; graded, with every frame rate`,
      `${first}; ${searched}; ${whole}`,
      "2 s to find",
    ];
  }
  for (const view of ["pad", "rocket"]) {
    const times = (await sliding(`view=${view}&fps=60,125,333`, "Gravity", gravities)).slice(0, 2);
    yield [`\`${view}\` at three frame rates: the first chart; all of it`, times.join("; "), ""];
  }

  const longest = [];
  for (const link of AT_THEIR_LIMITS) {
    // Reading a pixel back would join the browser's painting to the page's own task.
    const page = await open(link, false);
    await sleep(300);
    longest.push([await page.evaluate(() => window.longest), link.match(/view=(\w+)/)[1]]);
    await page.browserContext().close();
  }
  const over = longest.filter(([duration]) => duration > 0).map(([duration, view]) => `${ms(duration)} in \`${view}\``);
  yield ["longest main-thread task, each view at its limits", over.join(", ") || "none over 50 ms", "50 ms"];

  const openings = [];
  for (let round = 0; round < 11; round++) {
    site.sent.length = 0;
    const page = await open("");
    openings.push(await page.evaluate(() => window.drawn[0]));
    await page.browserContext().close();
  }
  yield ["opening the page to the first chart", ms(median(openings)), "300 ms"];
  const [once, uncached] = [new Set(site.sent), site.sent].map((files) => (gzippedBytes(files) / 1000).toFixed(1));
  yield ["all that the first chart downloads, gzipped", `${once} kB; ${uncached} with no cache`, "350 kB"];
}
