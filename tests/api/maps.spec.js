import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { load } from "../../dist/hangtime.js";
import { ARCHIVES, bspOf, EXPECTED, HAS_MAPS, MAPS_NEEDED, MEASURED } from "../support/maps.js";
import { cli, internal, needs } from "../support/tools.js";

needs(test, HAS_MAPS, MAPS_NEEDED);

function measured(folder, name) {
  const text = gunzipSync(readFileSync(join(MEASURED, folder, `${name}.jsonl.gz`))).toString();
  return text.trim().split("\n");
}

async function withMap(name) {
  const hangtime = await load();
  expect(hangtime.readMap(readFileSync(bspOf(name)), `${name.toUpperCase()}.BSP`)).toEqual([name]);
  return hangtime;
}

for (const [name, expected] of Object.entries(EXPECTED)) {
  test(`${name} has its counts, and its recordings replay bit for bit in wasm`, async () => {
    const hangtime = await withMap(name);
    const { brushes, patches, facets } = expected.counts;
    expect(hangtime.computeFigure(`view=map&map=${name}`).rows).toMatchObject([{ brushes, patches, facets }]);
    for (const text of measured("recordings", name)) {
      expect(hangtime.checkRecording(text).matches).toBe(true);
      const recording = JSON.parse(text);
      const player = hangtime.createSimulation(recording);
      const { origin } = recording.commands.map((command) => player.step(command)).at(-1);
      expect(origin).toEqual(recording.states.at(-1).slice(0, 3).map(Math.fround));
    }
  });

  test(`the sweeps of ${name} are bit for bit in wasm`, async () => {
    const maps = new (await (await internal("lib/engine/tools.js")).loadTools()).MapSet();
    maps.add(name, readFileSync(bspOf(name)), false, []);
    const sweeps = measured("sweeps", name).map((line) => JSON.parse(line));
    const differs = ({ start, end, box, mask, solids, fraction, position, normal }) => {
      const found = maps.sweep(name, solids, mask, [...start, ...end, ...box]);
      return [fraction, ...position, ...normal].some((value, index) => Math.fround(value) !== found[index]);
    };
    expect([sweeps.length, sweeps.filter(differs)]).toEqual([4000, []]);
  });
}

test("wasm and native give the same table and picture in a map", async () => {
  const hangtime = await withMap("wrackdm17");
  for (const view of [
    "map&list=pads",
    "leap&from=-352:784:273&to=-370:784:337",
    "leap&from=-624:560:273&to=-801:383:281",
  ]) {
    const link = `view=${view}&map=wrackdm17&fps=60,125,333`;
    const figure = hangtime.computeFigure(link);
    const maps = ["--maps", bspOf("wrackdm17")];
    expect(figure.table("csv"), link).toBe(cli("table", link, "--format", "csv", ...maps));
    expect(figure.svg() === cli("chart", link, "-o", "-", ...maps), link).toBe(true);
  }
});

test("wasm on one thread and native on all give the same survey", async () => {
  const hangtime = await withMap("oa_dm5");
  const [link, site] = ["view=survey&map=oa_dm5", "https://example.org/hangtime/"];
  const figure = hangtime.computeFigure(link);
  const table = figure.table("csv", { site });
  expect(table).toContain(`${site}?view=leap&map=oa_dm5`);
  expect(table).toBe(cli("table", link, "--format", "csv", "--site", site, "--maps", bspOf("oa_dm5")));
});

test("an archive gives all its maps, and a link's player starts in one", async () => {
  const hangtime = await load();
  expect(() => hangtime.createSimulation("view=map&map=oa_dm1")).toThrow("oa_dm1, which is not at hand");
  expect(hangtime.readMap(readFileSync(join(ARCHIVES, "pak1-maps.pk3")), "pak1-maps.pk3")).toContain("oa_dm1");
  const player = hangtime.createSimulation("view=map&map=OA_DM1");
  for (let step = 0; step < 300; step++) player.step({ ms: 8 });
  expect(player.state.onGround).toBe(true);
  expect(() => hangtime.readMap(readFileSync(bspOf("kaos2")).subarray(0, 9999), "kaos2.bsp")).toThrow("cut short");
});
