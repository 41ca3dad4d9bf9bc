// Every built-in example, from a press on its link to its finished figure.

import { VIEWS } from "../support/views.js";
import { median, ms, visitor } from "./visitor.js";

const AIM_MS = 200;
const ROUNDS = 3;

/** Presses each of the view's examples in turn, and gives each one's times. */
async function pressEach(rounds) {
  const links = [...document.querySelectorAll("#examples a")].map(({ search }) => search.slice(1));
  const times = {};
  for (const link of Array(rounds).fill(links).flat()) {
    if (link.includes("optimal")) continue;
    await new Promise((resolve) => setTimeout(resolve, 40));
    const figure = document.querySelector(".figure");
    const began = performance.now();
    [...document.querySelectorAll("#examples a")].find(({ search }) => search === `?${link}`).click();
    // It may be the very figure that is on show.
    if (figure.ariaBusy === "false") continue;
    await new Promise((resolve) => {
      window.onChange = () => figure.ariaBusy === "false" && resolve();
    });
    times[link] = [...(times[link] ?? []), window.drawn.at(-1) - began];
  }
  return Object.entries(times);
}

export async function* examples(browser, site) {
  const all = [];
  for (const view of VIEWS) {
    const page = await visitor(browser, site).open(`view=${view}`);
    for (const [link, times] of await page.evaluate(pressEach, ROUNDS)) all.push([median(times), link]);
    await page.browserContext().close();
  }
  const within = all.filter(([time]) => time <= AIM_MS);
  const typical = ms(median(all.map(([time]) => time)));
  yield [
    "built-in examples: within the aim; the median",
    `${within.length} of ${all.length}; ${typical}`,
    `${AIM_MS} ms`,
  ];
  for (const [time, link] of all.filter(([time]) => time > AIM_MS)) yield [`\`${link}\``, ms(time), `${AIM_MS} ms`];
}
