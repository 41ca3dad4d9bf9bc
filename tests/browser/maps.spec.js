import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ARCHIVES, bspOf, EXPECTED, HAS_MAPS, MAPS_NEEDED, MEASURED } from "../support/maps.js";
import {
  addressOf,
  chartOf,
  column,
  downloaded,
  dragAcross,
  dropFromDisk,
  expect,
  press,
  query,
  sentence,
  settled,
  test,
} from "../support/page.js";
import { serveFolder, serveHostPage } from "../support/server.js";
import { DIST, needs } from "../support/tools.js";

needs(test, HAS_MAPS, MAPS_NEEDED);

const LEDGE = "view=leap&map=oa_dm5&fps=60,125&from=960:-688:153&to=1034:-688:217";

const setting = async (page, name) => (await addressOf(page)).searchParams.get(name);

function saved(info, name, bytes) {
  writeFileSync(info.outputPath(name), bytes);
  return info.outputPath(name);
}

/** The site, with a map in its `maps` folder. */
function siteWith(info, name) {
  const folder = info.outputPath("site");
  mkdirSync(join(folder, "maps"), { recursive: true });
  for (const file of readdirSync(DIST)) symlinkSync(join(DIST, file), join(folder, file));
  copyFileSync(bspOf(name), join(folder, "maps", `${name}.bsp`));
  return serveFolder(folder);
}

for (const path of ["", "demo.html", "check.html", "guide/index.html"]) {
  test(`a map that is dropped on ${path || "the explorer"} is drawn, and goes nowhere`, async ({ page, site }) => {
    const requests = [];
    page.context().on("request", (request) => requests.push(request));
    await page.goto(site.url + path, { waitUntil: "networkidle" });
    await dropFromDisk(page, bspOf("wrackdm17"));
    await expect(page.getByRole("heading", { name: "Never Ending Yard (wrackdm17)" })).toBeVisible();
    await settled(page);
    await expect(chartOf(page)).toHaveAccessibleName(/wrackdm17 has 25 spawn points/);
    expect(await column(page, "pads")).toEqual(["13"]);
    const strays = requests.filter((it) => it.method() !== "GET" || !it.url().includes(site.origin));
    expect(strays.map((request) => request.url())).toEqual([]);
  });
}

test("a link asks for its map and keeps its settings; the map is then kept until it is forgotten", async ({
  page,
  open,
}) => {
  await open(LEDGE);
  await expect(page.getByRole("heading", { name: "This link needs its map" })).toBeVisible();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a map…")]);
  await chooser.setFiles(join(ARCHIVES, "pak1-maps.pk3"));
  await expect(sentence(page)).toContainText("64-unit climb in oa_dm5 at 125 fps");
  expect(await query(page)).toBe(`?${LEDGE}`);

  await page.reload();
  await settled(page);
  expect(await column(page, "reachable")).toEqual(["no", "yes"]);
  await page.getByRole("combobox", { name: "Map", exact: true }).selectOption("kaos2");
  await expect(sentence(page)).toContainText("a leap in kaos2 needs a place to jump from");

  await page.getByText(/kept in this browser/).click();
  await press(page, "Forget all");
  await expect(page.getByText(/kept in this browser/)).toBeHidden();
  await open(LEDGE);
  await expect(page.getByRole("heading", { name: "This link needs its map" })).toBeVisible();
});

test("another file of the same name gets a note, unless the site has the right one", async ({ page }, info) => {
  const site = await siteWith(info, "oa_dm5");
  await page.goto(`${site.url}?view=map`);
  await settled(page);
  await dropFromDisk(page, saved(info, "oa_dm5.bsp", readFileSync(bspOf("kaos2"))));
  await expect(page.getByRole("heading", { name: "Khaooohs -- by Vondur (oa_dm5)" })).toBeVisible();

  await page.goto(`${site.url}?view=map&map=oa_dm5&sha256=0000`);
  await expect(page.locator(".notes")).toContainText("made with another file named oa_dm5");
  await page.goto(`${site.url}?view=map&map=oa_dm5&sha256=${EXPECTED.oa_dm5.original_sha256}`);
  await expect(page.getByRole("heading", { name: "The Cistern (oa_dm5)" })).toBeVisible();
  await expect(page.locator(".notes")).toBeEmpty();
  site.close();
});

for (const [how, policy] of [
  ["with a Worker", {}],
  ["where a page allows no Worker", { "content-security-policy": "worker-src 'none'" }],
]) {
  test(`an embed on another origin has the site's maps, ${how}`, async ({ page }, info) => {
    const site = await siteWith(info, "oa_dm5");
    const charts = [LEDGE, "view=map&map=q3dm17"].map(
      (link) => `<hangtime-chart link="${link}"><p>Its picture</p></hangtime-chart>`,
    );
    const script = `<script type="module" src="${site.url}hangtime-chart.js"></script>`;
    const host = await serveHostPage(script + charts.reverse().join(""), policy);
    await page.goto(host.origin);
    const [missing, hosted] = await page.locator("hangtime-chart").all();
    await expect(missing.locator(".error")).toContainText("This site doesn't have the map q3dm17");
    await expect(missing.getByText("Its picture")).toBeVisible();
    await hosted.scrollIntoViewIfNeeded();
    await expect(sentence(hosted)).toContainText("64-unit climb in oa_dm5 at 125 fps");
    for (const server of [site, host]) server.close();
  });
}

test("a file that is no sound map gets its cause, and the figure stays", async ({ page, open }, info) => {
  await open("view=map");
  for (const [name, bytes, cause] of [
    ["short.bsp", readFileSync(bspOf("kaos2")).subarray(0, 50_000), /short: The map is damaged.*cut short/],
    ["base1.bsp", "IBSP\x26\0\0\0", "a map of Quake II"],
    ["hangtime.bsp", readFileSync(bspOf("kaos2")), "Give this file another name"],
    ["yard.map", '{\n"classname" "worldspawn"\n}\n', "a map's source"],
    ["empty.pk3", `PK\x05\x06${"\0".repeat(18)}`, "The archive has no map"],
  ]) {
    await dropFromDisk(page, saved(info, name, bytes));
    await expect(page.getByText(cause)).toBeVisible();
    await expect(sentence(page)).toContainText("hangtime has 2 spawn points");
  }
  await expect(page.getByText(/kept in this browser/)).toBeHidden();
});

test("a recording is checked in the map that is dropped with it", async ({ page, site }) => {
  await page.goto(`${site.url}check.html`, { waitUntil: "networkidle" });
  await dropFromDisk(page, join(MEASURED, "recordings/bench-kaos2.json"), bspOf("kaos2"));
  await expect(page.locator('[data-matches="true"]')).toBeVisible();
});

test("a map is turned, zoomed and cut in its link, and Back undoes that", async ({ page, open }) => {
  await open("view=map&fps=60,125");
  const pixels = () => chartOf(page).evaluate((canvas) => canvas.toDataURL());
  const usual = await pixels();
  await dragAcross(page, chartOf(page), [0.5, 0.5], [0.6, 0.45]);
  await expect.poll(() => setting(page, "turn")).toMatch(/^\d+$/);
  await page.goBack();
  await expect.poll(async () => (await pixels()) === usual).toBe(true);

  await press(page, "Zoom in");
  await page.getByRole("slider", { name: "Cut" }).fill("100");
  await expect.poll(() => setting(page, "cut")).toBe("100");
  await press(page, "Plan");
  await expect.poll(() => query(page)).toMatch(/turn=0&tilt=90&span=\d+&centre=[-\d:]+&cut=100$/);
  const seen = await pixels();
  await page.reload();
  await settled(page);
  await expect.poll(async () => (await pixels()) === seen).toBe(true);
});

test("two clicks make a leap, which has its steps, its recording and its picture", async ({ page, open }) => {
  // From above, the ledge's edge runs across the middle of the picture.
  await open("view=leap&fps=60,125&turn=0&tilt=90&span=1000&centre=256:256:0");
  const { width, height } = await chartOf(page).boundingBox();
  await chartOf(page).click({ position: { x: width / 2, y: height / 2 + 90 } });
  await expect(sentence(page)).toContainText("needs a place to land");
  await chartOf(page).click({ position: { x: width / 2, y: height / 2 - 90 } });
  await expect(sentence(page)).toContainText("a plain run makes this 64-unit climb in hangtime at 125 fps");
  await settled(page);
  expect(await column(page, "reachable")).toEqual(["no", "yes"]);

  await press(page, "Inspect");
  await expect(page.locator(".inspector")).toContainText("The push takes the speed from 0");
  const { bytes } = await downloaded(page, page.getByRole("button", { name: /Recording/i }).first());
  expect(JSON.parse(bytes)).toMatchObject({ map: "hangtime", triggers: true });
  await press(page, "Share");
  const picture = await downloaded(page, page.getByRole("button", { name: "Download SVG" }));
  expect(`${picture.bytes}`).toContain("60 fps: too low");
});

test("a leap is chosen by the keyboard alone", async ({ page, open }) => {
  await open("view=leap&turn=0&tilt=90&span=1000&centre=256:200:0");
  await page.getByRole("slider", { name: "Cut" }).focus();
  await page.keyboard.press("Tab");
  await expect(page.locator(".map-crosshair")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect.poll(() => setting(page, "from")).toBe("256:200:24");
  await settled(page);
  for (const key of ["Shift+W", "Shift+W"]) await page.keyboard.press(key);
  await expect.poll(() => setting(page, "centre")).toMatch(/^256:3\d\d:0$/);
  await page.keyboard.press("Enter");
  await expect(sentence(page)).toContainText("a plain run makes this 64-unit climb");
});
