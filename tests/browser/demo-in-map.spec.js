import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ARCHIVES, HAS_MAPS, MAPS_NEEDED } from "../support/maps.js";
import { column, dropFromDisk, expect, press, sentence, test } from "../support/page.js";
import { needs } from "../support/tools.js";

needs(test, HAS_MAPS, MAPS_NEEDED);

const ARCHIVE = join(ARCHIVES, "pak6-patch088.pk3");

function unpacked(info, folder, name) {
  writeFileSync(
    info.outputPath(name),
    execFileSync("unzip", ["-p", ARCHIVE, `${folder}/${name}`], { maxBuffer: 1 << 28 }),
  );
  return info.outputPath(name);
}

test("a demo asks for its map, and is then drawn, played and replayed in it", async ({ page, site }, info) => {
  const [inMap, replay] = [page.locator("#in-map"), page.locator("#replay")];
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(`${site.url}demo.html`);
  await expect(page.locator("#choose")).toBeEnabled();
  await dropFromDisk(page, unpacked(info, "demos", "demo088-test1.dm_71"));
  await expect(page.getByText("Drop the .bsp or .pk3 of oa_shouse here")).toBeVisible();
  await page.getByText("How far the engine agrees").click();
  await expect(sentence(replay)).toContainText("replays 742 bit for bit");
  expect(requests.filter((url) => url.includes("oa_shouse"))).toEqual([]);

  await dropFromDisk(page, unpacked(info, "maps", "oa_shouse.bsp"));
  await expect(sentence(inMap)).toContainText("Test Player meets a wall");
  await expect(sentence(replay)).toContainText("replays 768 bit for bit");
  await inMap.getByText("Table", { exact: true }).click();
  expect(await column(inMap, "met")).toContain("wall");

  const pixels = () =>
    inMap.evaluate((figure) => [...figure.querySelectorAll("canvas")].map((it) => it.toDataURL()).join());
  const atRest = await pixels();
  await press(inMap, "Play");
  await expect.poll(async () => (await pixels()) === atRest).toBe(false);
});
