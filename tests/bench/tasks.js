// The longest that the main thread is held, while each view opens at its limits.

import { setTimeout as sleep } from "node:timers/promises";
import { ms, visitor } from "./visitor.js";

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

/** In ms, on any thread that draws a page. */
function longestIn({ traceEvents }) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && mains.has(threadOf(event)));
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

export async function* tasks(browser, site) {
  const { open } = visitor(browser, site);
  const longest = [];
  for (const link of AT_THEIR_LIMITS) {
    // Reading a pixel back would join the browser's painting to the page's own task.
    const page = await open(link, false);
    await sleep(300);
    longest.push([await page.evaluate(() => window.longest), link.match(/view=(\w+)/)[1]]);
    await page.browserContext().close();
  }
  const over = longest.filter(([duration]) => duration > 0).map(([duration, view]) => `${ms(duration)} in \`${view}\``);
  yield ["longest main-thread task, each view at its limits", over.join(", ") || "none over 50 ms", "30 ms"];

  // The observer can't see a task of under 50 ms, and a trace can.
  const traced = [];
  for (const link of AT_THEIR_LIMITS) {
    const trace = (page) => page.tracing.start({ categories: ["-*", "disabled-by-default-devtools.timeline"] });
    const page = await open(link, false, trace);
    await sleep(300);
    const events = JSON.parse(Buffer.from(await page.tracing.stop()));
    traced.push([longestIn(events), link.match(/view=(\w+)/)[1]]);
    await page.browserContext().close();
  }
  traced.sort(([one], [other]) => one - other);
  const [least, middle, most] = [0, traced.length >> 1, -1].map((place) => traced.at(place));
  const times = `${ms(least[0])}; ${ms(middle[0])}; ${ms(most[0])} in \`${most[1]}\``;
  yield ["the same by a trace: the least of the views; the median; the most", times, "30 ms"];
}
