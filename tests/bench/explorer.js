// The page as a visitor meets it.

import { gzippedBytes } from "../support/tools.js";
import { median, ms, visitor } from "./visitor.js";

/** Each with the frame rate that it is usually run at. */
const OTHER_GAMES = {
  quakeworld: 77,
  quake: 72,
  quake2: 90,
  ...Object.fromEntries(
    "trepidation eliteforce cpm cpma quakelive openarena et etlegacy rtcw".split(" ").map((game) => [game, 125]),
  ),
};

export async function* explorer(browser, site) {
  const { open, sliding } = visitor(browser, site);

  const rates = Array.from({ length: 21 }, (_, index) => 104 + 2 * index);
  const gravities = [790, 791, 792, 793, 794, 795, 796];
  for (const view of ["jump", "rounding", "gain", "angle", "vectors", "run", "hops"]) {
    const [first, finished] = await sliding(`view=${view}`, "Frame rate", rates);
    yield [`slider to painted chart, \`${view}\``, first, "16 ms"];
    if (view === "gain") yield ["slider to the whole `gain` figure, Quake III at 125 fps", finished, "16 ms"];
  }
  const gainBelow = async (link, fps) => {
    const near = Array.from({ length: 11 }, (_, index) => fps - 10 + index);
    return (await sliding(`view=gain&${link}`, "Frame rate", near))[1];
  };
  yield ["the same at 333 fps", await gainBelow("fps=333", 333), "50 ms"];
  for (const [game, fps] of Object.entries(OTHER_GAMES))
    yield [`the same, \`${game}\``, await gainBelow(`game=${game}`, fps), "50 ms"];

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

  const openings = [];
  for (let round = 0; round < 11; round++) {
    site.sent.length = 0;
    const page = await open("");
    openings.push(await page.evaluate(() => window.drawn[0]));
    await page.browserContext().close();
  }
  yield ["opening the page to the first chart", ms(median(openings)), "300 ms"];
  const [once, uncached] = [new Set(site.sent), site.sent].map((files) => (gzippedBytes(files) / 1000).toFixed(1));
  yield ["all that the first chart downloads, gzipped", `${once} kB; ${uncached} with no cache`, "745 kB"];
}
