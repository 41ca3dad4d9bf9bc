// How smoothly figures play, and how a slider answers while they do.

import { visitor } from "./visitor.js";

const LINKS = [
  "view=jump&fps=60,125,333",
  "view=reach&fps=60,125&gap=272",
  "view=overbounce&fps=60,125,333",
  "view=pad&fps=60,125,333",
  "view=rocket&fps=60,125,333",
  "view=angle&fps=60,125,333&start_speed=500",
  "view=hops&pilot=textbook,turn,best",
];

/** Runs in the page: the frames a second over five seconds. */
async function frameRate() {
  const first = await new Promise(requestAnimationFrame);
  let [frames, last] = [0, first];
  for (; last - first < 5000; frames++) last = await new Promise(requestAnimationFrame);
  return ((1000 * frames) / (last - first)).toFixed(1);
}

export async function* motion(browser, site) {
  const { open, sliding } = visitor(browser, site);
  for (const link of LINKS) {
    const page = await open(link, false);
    yield [`frames a second, playing \`${link}\``, await page.evaluate(frameRate), "60"];
    await page.browserContext().close();
  }

  const page = await open("view=angle&fps=333&start_speed=500", false);
  await page.click(".bar .primary");
  await (await page.waitForSelector(".steering .primary")).click();
  yield ["frames a second, steering at 333 fps", await page.evaluate(frameRate), "60"];
  await page.browserContext().close();

  const rates = Array.from({ length: 21 }, (_, index) => 50 + 4 * index);
  yield [
    "slider to painted chart, on the front page as it plays",
    (await sliding("", "Frame rate", rates))[0],
    "16 ms",
  ];
}
