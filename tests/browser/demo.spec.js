import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import {
  downloaded,
  dragAcross,
  dropFromDisk,
  expect,
  expectDrawn,
  press,
  reachOf,
  settled,
  test,
  type,
} from "../support/page.js";
import { cli, ROOT } from "../support/tools.js";

const pathOf = (name) => join(ROOT, "tests/demos", name);
const recorded = (name) => ({ name, bytes: readFileSync(pathOf(name)) });
const DEMO = recorded("q3-125fps.dm_68");

const sentenceOf = (page, id) => page.locator(`#${id} .sentence`);
const timeline = (page) => page.locator("#timeline");
const reading = (page) => page.locator("#timeline .time:visible");
const chart = (page, place) => page.locator("#timeline canvas").nth(place);
const finished = (page) => expect(page.locator("#method")).toBeVisible();

const ready = (page) => expect(page.locator("#choose")).toBeEnabled();

async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files) transfer.items.add(new File([bytes], name));
      return transfer;
    },
    files.map(({ name, bytes }) => [name, new Uint8Array(bytes)]),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

async function openWith(page, site, ...files) {
  await page.goto(`${site.url}demo.html`);
  await ready(page);
  await drop(page, ...files);
}

for (const path of ["?view=jump", "check.html", "figures.html", "guide/", "manual/demos.html"]) {
  test(`a demo dropped on ${path} opens on its own page, and is sent nowhere`, async ({ page, site }) => {
    await page.goto(site.url + path);
    if (path.startsWith("?")) await settled(page);
    if (path === "check.html") await ready(page);
    const sent = [];
    page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
    await drop(page, DEMO);
    await expect(sentenceOf(page, "timeline")).toContainText("9 jumps and has a top speed of 638 units/s");
    expect(sent).toEqual([]);
  });
}

test("a recording dropped among the demos goes to be checked", async ({ page, site }) => {
  await openWith(page, site, { name: "run.txt", bytes: Buffer.from(cli("record", "view=jump")) });
  await expect(page.getByText("All 90 states match")).toBeVisible();
});

test("the example has every figure, in the command line's words", async ({ page, site }) => {
  await page.goto(`${site.url}demo.html`);
  await press(page, "Try an example");
  await finished(page);
  await page.getByText("How far the engine agrees").click();
  const views = { coach: "coach", timeline: "overview", jump: "jump", losses: "losses", replay: "replay" };
  for (const [id, view] of Object.entries(views)) {
    const printed = cli("demo", pathOf("sloppy-bot.dm_68"), "--figure", `view=${view}`);
    await expect(sentenceOf(page, id)).toHaveText(/\w/);
    expect(printed).toContain(await sentenceOf(page, id).textContent());
  }
  await expectDrawn(chart(page, 0));
  // The path is coloured by speed, and this is the colour of the fastest.
  const { left, right } = await reachOf(chart(page, 1), "#1c1866");
  expect(right).toBeGreaterThan(left);
  await expect(page.locator("#jumps tbody tr")).toHaveCount(4);
  await expect(sentenceOf(page, "in-map")).toContainText("meets no wall");
});

test("on a phone, a thing to practise and a jump each bring their chart into sight", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openWith(page, site, recorded("sloppy-bot.dm_68"));
  await finished(page);
  await expect(page.locator(".lessons strong").first()).toHaveText("You hold jump in the air: about 0.3 s");
  await expect(page.locator(".lessons li").first()).toBeInViewport({ ratio: 1 });
  const title = page.locator("#jump .title");
  await page.locator(".lessons button").last().click();
  await expect(title).toHaveText("Jump 4, at 2.16 s");
  await expect(page.locator("#jumps [aria-current] button")).toHaveText("4");
  await expect(page.locator("#jump canvas").first()).toBeInViewport({ ratio: 0.5 });
  await press(page, "Show jump 2");
  await expect(title).toHaveText("Jump 2, at 0.72 s");
  await expect(page.locator("#jump canvas").first()).toBeInViewport({ ratio: 0.5 });
  await expect(page.locator("#jump").getByRole("button", { name: "Pause" })).toBeVisible();
});

test("while two demos race, the tables count from where the race does", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openWith(page, site, DEMO);
  await expect(page.locator("#jump .title")).toHaveText("Jump 1, at 0.38 s");
  await expect(page.getByText("doesn't hold the keys")).toBeVisible();
  await page.setInputFiles("#rival-picker", pathOf("q3-333fps.dm_68"));
  await expect(page.locator("#lead").getByRole("button", { name: "Pause" })).toBeVisible();
  // The three standing jumps come before the first movement.
  await expect(page.locator("#jump .title")).toHaveText(/^Jump 1, at -\d/);
  await press(page, "Stop comparing");
  await expect(page.locator("#jump .title")).toHaveText("Jump 1, at 0.38 s");
});

test("one cursor follows the pointer on either chart, the slider and play", async ({ page, site }) => {
  await openWith(page, site, DEMO);
  await finished(page);
  const dots = () => page.locator(".cursor-dot").evaluateAll((dots) => dots.map((dot) => dot.offsetLeft));
  const first = await dots();
  const { width, height } = await chart(page, 0).boundingBox();
  await chart(page, 0).hover({ position: { x: width * 0.6, y: height / 2 } });
  await expect(reading(page)).toHaveText(/^[67]\.\d\d s, 320 units\/s$/);
  const later = await dots();
  expect([later[0] > first[0], later[1] > first[1]]).toEqual([true, true]);

  await chart(page, 1).hover({ position: { x: (await chart(page, 1).boundingBox()).width - 5, y: 60 } });
  await expect(reading(page)).toHaveText(/^11\.\d\d s/);
  await timeline(page).getByRole("slider", { name: "Time" }).press("Home");
  await expect(reading(page)).toHaveText("0.00 s, 0 units/s");
  await timeline(page).getByRole("combobox", { name: "Playing speed" }).selectOption("16");
  await press(timeline(page), "Play");
  await expect(reading(page)).toHaveText("12.10 s, 0 units/s");
  await expect(timeline(page).getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("a drag, the buttons, a jump and a moment each zoom", async ({ page, site }) => {
  await openWith(page, site, DEMO);
  await finished(page);
  const shownSeconds = async () => {
    const ends = [];
    for (const key of ["Home", "End"]) {
      await timeline(page).getByRole("slider", { name: "Time" }).press(key);
      ends.push(Number.parseFloat(await reading(page).textContent()));
    }
    return ends[1] - ends[0];
  };
  const pixels = () => page.locator("#timeline canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  const whole = await pixels();
  await dragAcross(page, chart(page, 0), [0.55, 0.4], [0.8, 0.4]);
  await expect.poll(async () => (await pixels()).filter((image) => whole.includes(image))).toHaveLength(0);
  const dragged = await shownSeconds();
  await press(page, "Zoom in");
  expect(await shownSeconds()).toBeCloseTo(dragged / 2, 1);
  await press(page, "Show all");
  await expect.poll(async () => (await pixels()).filter((image) => whole.includes(image))).toHaveLength(2);

  await press(page, "Show moment 1");
  await expect(reading(page)).toContainText("11.26 s");
  await press(page, "Show jump 7");
  await expect(reading(page)).toContainText("9.13 s");
  expect(await shownSeconds()).toBeLessThan(1.5);
  await expect(page.locator("#jump .title")).toHaveText("Jump 7, at 9.13 s");
  await press(page, "Show jump 4");
  const [explorer] = await Promise.all([page.waitForEvent("popup"), page.getByText("Open it in the explorer").click()]);
  expect(explorer.url()).toContain("?view=jump&clock=live");
});

test("a bad file is named, and what was open stays", async ({ page, site }) => {
  await openWith(page, site, { name: "<b>cut</b>.dm_68", bytes: DEMO.bytes.subarray(0, 5000) });
  await expect(page.locator("#timeline .notes")).toContainText("The file is truncated");
  await expect(page.locator("#file-name")).toHaveText("<b>cut</b>.dm_68");
  await drop(page, { name: "demos.zip", bytes: Buffer.from("PK\x03\x04\x14\0\0\0\x08\0") });
  await expect(page.locator("#problem")).toContainText("demos.zip: This is a zip archive");
  const huge = test.info().outputPath("huge.dm_68");
  writeFileSync(huge, "");
  truncateSync(huge, 300e6);
  await page.setInputFiles("#picker", huge);
  await expect(page.locator("#problem")).toContainText("larger than the limit of 250 MB");
  await press(page, "Show jump 2");
  await expect(sentenceOf(page, "jump")).toContainText("rises 48.13 units");
});

test("a demo of two maps lets the reader choose", async ({ page, site }) => {
  const bytes = Buffer.concat([recorded("q3-60fps.dm_68").bytes.subarray(0, -8), recorded("q3-333fps.dm_68").bytes]);
  await openWith(page, site, { name: "both.dm_68", bytes });
  await expect(sentenceOf(page, "timeline")).toContainText("The steps are 3 ms");
  await page.getByLabel("Player", { exact: true }).selectOption({ label: "player on flat (map 1), 12 s" });
  await expect(sentenceOf(page, "timeline")).toContainText("The steps are 16 ms");
  await expect(sentenceOf(page, "jump")).toContainText("with 16 ms steps");
});

test("a second demo is raced against the first, and the race zooms and exports", async ({ page, site }) => {
  await openWith(page, site, DEMO);
  await finished(page);
  await page.setInputFiles("#rival-picker", pathOf("q3-333fps.dm_68"));
  await expect(sentenceOf(page, "lead")).toContainText("Lined up at their first movement, q3-125fps is");
  const race = page.locator("#lead canvas").first();
  const pixels = () => race.evaluate((canvas) => canvas.toDataURL());
  const whole = await pixels();
  await dragAcross(page, race, [0.3, 0.45], [0.6, 0.55]);
  await expect.poll(async () => (await pixels()) === whole).toBe(false);
  await press(page, "Reset zoom");
  await expect.poll(async () => (await pixels()) === whole).toBe(true);
  await page.getByRole("button", { name: "Export: Who is ahead" }).click();
  await type(page, "Name 1", "Fast");
  await expect(page.locator("dialog canvas")).toHaveAttribute("aria-label", /Fast is 0\.\d+ s ahead/);
  await page.keyboard.press("Escape");
  await press(page, "Stop comparing");
  await expect(page.locator("#race")).toBeHidden();
});

test("a folder's demos are listed, to open and to race, whether it is dropped or chosen", async ({ page, site }) => {
  // It has recordings too.
  const folder = pathOf("");
  for (const give of [() => dropFromDisk(page, folder), () => page.setInputFiles("#folder-picker", folder)]) {
    await page.goto(`${site.url}demo.html`);
    await ready(page);
    await give();
    await expect(sentenceOf(page, "timeline")).toContainText("This is OpenArena");
  }
  await page.getByLabel("Demo, of 12").selectOption({ label: "demos/q3-60fps.dm_68" });
  await expect(sentenceOf(page, "timeline")).toContainText("The steps are 16 ms");
  await page.getByLabel("Compare with", { exact: true }).selectOption({ label: "demos/q3-333fps.dm_68" });
  await expect(sentenceOf(page, "lead")).toContainText("q3-60fps is");
  await finished(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await press(page, "Stop comparing");
  await expect(page.getByLabel("Compare with", { exact: true })).toHaveValue("");
  await drop(page, DEMO);
  await expect(page.locator("#shelf")).toBeHidden();
});

test("a folder dropped on another page opens here, and one without demos says so", async ({ page, site }, info) => {
  const folder = info.outputPath("runs");
  mkdirSync(join(folder, "old"), { recursive: true });
  writeFileSync(join(folder, "notes.txt"), "Not a demo");
  await page.goto(`${site.url}guide/`);
  await dropFromDisk(page, folder);
  await expect(page.locator("#problem")).toContainText("That folder has no demos in it");

  writeFileSync(join(folder, "old", DEMO.name), DEMO.bytes);
  await page.goto(`${site.url}check.html`);
  await ready(page);
  await dropFromDisk(page, folder);
  await expect(sentenceOf(page, "timeline")).toContainText("9 jumps");
  await expect(page.locator("#file-name")).toHaveText(`runs/old/${DEMO.name}`);
});

test("a figure exports with an author's choices, as the command line draws it", async ({ page, site }) => {
  await openWith(page, site, DEMO);
  await page.getByRole("button", { name: "Export: player on flat" }).click();
  await type(page, "Title", "My run");
  await page.getByLabel("Panels", { exact: true }).selectOption("path");
  await page.getByRole("checkbox", { name: "At (s)" }).uncheck();
  await expect(page.locator(".share-content")).toHaveAttribute("aria-busy", "false");
  const picture = await downloaded(page, page.getByRole("button", { name: "Download SVG" }));
  expect(picture.name).toBe("hangtime-q3-125fps-overview.svg");
  expect(picture.bytes.toString()).toBe(
    cli("demo", pathOf(DEMO.name), "--figure", "title=My run&panel=path", "-o", "-"),
  );
  await page.getByLabel("Table format").selectOption("csv");
  const table = await downloaded(page, page.getByRole("button", { name: "Download table" }));
  expect(table.bytes.toString()).toMatch(/^jump,takeoff_speed,apex,air_ms,distance,efficiency\n1,0,47\.5/);
});

test("Export closes when another demo takes its figure's place", async ({ page, site }) => {
  await openWith(page, site, DEMO);
  await page.getByRole("button", { name: "Export: player on flat" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await drop(page, recorded("q3-333fps.dm_68"));
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a reader that fails to load is not blamed on the demo, which opens on the next try", async ({ page, site }) => {
  await page.context().route("**/tools_bg.wasm", (route) => route.abort());
  await openWith(page, site, DEMO);
  await expect(page.getByRole("alert")).toContainText("WebAssembly could not be loaded");
  await page.context().unroute("**/tools_bg.wasm");
  await drop(page, DEMO);
  await finished(page);
});
