import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { load } from "../../dist/hangtime.js";
import { Player, RULES } from "../../docs/port/movement.js";
import {
  addressOf,
  chartOf,
  downloaded,
  dragAcross,
  dropFile,
  dropFromDisk,
  expect,
  press,
  sentence,
  test,
  type,
} from "../support/page.js";
import { cli, DIST, ROOT } from "../support/tools.js";

const measured = (name) => readFileSync(join(ROOT, "crates/suite/recordings/quake3", name), "utf8");

test("a recording dropped on the explorer is charted and checked on its own page, and goes nowhere", async ({
  page,
  open,
}) => {
  await open("");
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  const drop = (text) => dropFile(page, text);

  await drop(`\ufeff${measured("jump-008ms.json").replaceAll("\n", "\r\n")}`);
  await expect(page.locator(".sentence")).toContainText(/^All \d+ states match the game/);

  await drop(JSON.stringify({ ...JSON.parse(measured("jump-snap-truncate.json")), rules: {} }));
  await expect(page.locator(".sentence")).toContainText(
    "step 1: vz is 263 in the file and 264 in the game. It matches with snap truncate (not nearest).",
  );
  await expect(page.locator(".story")).toContainText("263.6");
  await press(page, "Next step");
  await expect(page.locator(".count")).toContainText("step 2 of");
  const { bytes } = await downloaded(page, page.getByRole("button", { name: "Download the recording" }));
  expect(JSON.parse(bytes).states[0][5]).toBe(264);

  await drop(measured("jump-008ms.json").replace("[8, 0, 0, 127", "[8, 0, 0, 999"));
  await expect(page.locator(".error")).toContainText("line 9: command 1: up is 999");
  expect((await addressOf(page)).pathname).toMatch(/check.html$/);
  await page.goBack();
  await expect(page.locator(".sentence")).toContainText("54.59 at 333 fps");
  expect(sent).toEqual([]);
});

test("a dropped recording is in sight, states its tolerance, and zooms without closing", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}check.html`);
  await expect(page.getByRole("button", { name: "Open a recording" })).toBeEnabled();
  await dropFile(page, measured("jump-008ms.json"));
  await expect(sentence(page)).toContainText("The tolerance is 0, so they are exact.");
  await expect(sentence(page)).toBeInViewport({ ratio: 1 });

  const pixels = () => chartOf(page).evaluate((canvas) => canvas.toDataURL());
  const whole = await pixels();
  await chartOf(page).scrollIntoViewIfNeeded();
  await dragAcross(page, chartOf(page), [0.3, 0.15], [0.6, 0.15]);
  await expect.poll(async () => (await pixels()) === whole).toBe(false);
  await chartOf(page).dblclick({ position: { x: 150, y: 100 } });
  await expect.poll(async () => (await pixels()) === whole).toBe(true);

  await type(page, "Tolerance", "0,01");
  await expect(sentence(page)).toContainText("The tolerance is 0.01.");
  await type(page, "Tolerance", "lots");
  await expect(page.getByText("The tolerance must be a number")).toBeVisible();
  await expect(chartOf(page)).toBeVisible();
});

/** The suite's Quake III recordings, as a port with one wrong rule answers them in CSV. */
async function writePort(folder) {
  const hangtime = await load();
  mkdirSync(join(folder, "quake3"), { recursive: true });
  writeFileSync(join(folder, "notes.txt"), "Not a recording");
  for (const { name, recording } of await hangtime.loadSuite()) {
    if (!name.startsWith("quake3/")) continue;
    const player = hangtime.createSimulation({ ...recording, rules: { stop_speed: 75, ...recording.rules } });
    const states = recording.commands.map((command) => Object.values(player.step(command)).flat().join());
    writeFileSync(join(folder, name.replace(".json", ".csv")), states.join("\n"));
  }
}

test("the archive is offered, is no part of the first download, and passes", async ({ page, site, open }) => {
  await open("");
  await dropFromDisk(page, join(DIST, "recordings.zip"));
  await expect(page.locator("#report .sentence")).toHaveText("All 366 recordings match the game.");
  expect(site.sent).not.toContain("recordings.zip");
  const { bytes } = await downloaded(page, page.getByRole("link", { name: "the suite's recordings" }));
  expect(bytes.equals(readFileSync(join(DIST, "recordings.zip")))).toBe(true);

  await press(page, "Show more");
  await page.locator(".files .file").nth(70).click();
  await expect(page.locator("#result .sentence")).toContainText(/^All \d+ states match the game/);
});

test("a port's folder is reported by rule, with its cause, dropped or chosen", async ({ page, site }, info) => {
  const folder = info.outputPath("port");
  await writePort(folder);
  for (const give of [() => dropFromDisk(page, folder), () => page.setInputFiles("#folder-picker", folder)]) {
    await page.goto(`${site.url}check.html`);
    await expect(page.getByRole("button", { name: "Open a folder" })).toBeEnabled();
    await give();
    await expect(page.locator("#report .sentence")).toContainText(
      /^Of 110 recordings, .* Mend friction first: every failure matches with stop_speed 75.$/,
    );
    await expect(page.locator("tr:has(.failed) b")).toHaveText(["friction"]);
    await expect(page.locator("#file-name")).toContainText("port/quake3/");
    await expect(page.locator("#result .sentence")).toContainText("stop_speed 75 (not 100)");
    await expect(page.locator(".stages")).toContainText("Friction");
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await type(page, "Tolerance", "100000");
  await expect(page.locator("#report .sentence")).toContainText("The tolerance is 100000.");
});

test("a few files replaced in the suite name their cause, beside a broken link", async ({ page, site }, info) => {
  const folder = info.outputPath("suite");
  cli("suite", "write", folder, "--game", "quake3");
  const hangtime = await load();
  const names = ["run-and-stop", "run-and-stop-snap-none", "strafe-jump", "bench-course"];
  for (const name of names) {
    const recording = JSON.parse(measured(`${name}.json`));
    const player = hangtime.createSimulation({ ...recording, rules: { ...recording.rules, friction: 5 } });
    recording.states = recording.commands.map((command) => Object.values(player.step(command)).flat());
    writeFileSync(join(folder, `quake3/${name}.json`), JSON.stringify(recording));
  }
  symlinkSync("gone", join(folder, "lost.json"));
  for (const give of [() => dropFromDisk(page, folder), () => page.setInputFiles("#folder-picker", folder)]) {
    await page.goto(`${site.url}check.html`);
    await expect(page.getByRole("button", { name: "Open a folder" })).toBeEnabled();
    await give();
    await expect(page.locator("#report .sentence")).toContainText(
      /none matches the game, 4 fail.* 124 are left out.* Mend friction first: every failure matches with friction 5.$/,
    );
    const row = page.locator(".files li", { hasText: "/run-and-stop.json" });
    await expect(row).toContainText(JSON.parse(measured("run-and-stop.json")).about);
  }
});

test("a port in doubles has its wrong rule named, even from a hidden folder", async ({ page, site }, info) => {
  const folder = info.outputPath("mine");
  mkdirSync(join(folder, ".out"), { recursive: true });
  writeFileSync(join(folder, "stairs.json"), measured("stairs.json"));
  writeFileSync(join(folder, ".out/._walk.json"), "\0");
  const recording = JSON.parse(measured("walk.json"));
  const player = new Player(recording.start, { ...RULES, friction: 5 });
  recording.states = recording.commands.map((command) => Object.values(player.step(command)).map(Number));
  writeFileSync(join(folder, ".out/walk.json"), JSON.stringify(recording));
  for (const give of [() => dropFromDisk(page, folder), () => page.setInputFiles("#folder-picker", folder)]) {
    await page.goto(`${site.url}check.html`);
    await expect(page.getByRole("button", { name: "Open a folder" })).toBeEnabled();
    await give();
    await expect(page.locator("#report .sentence")).toContainText(
      /^Of 2 recordings.* friction 5, to within 0.01. The port's numbers are doubles, so check with a tolerance of 0.01.$/,
    );
    await expect(page.locator("#result .sentence")).toContainText("friction 5 (not 6), to within 0.01");
  }
});

test("a chart's table needs its recording, and a bad file spoils only itself", async ({ page, site }) => {
  await page.goto(`${site.url}check.html`);
  await expect(page.getByRole("button", { name: "Open a recording" })).toBeEnabled();
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const [json, csv] = ["json", "csv"].map((format) =>
    file(`hop.${format}`, cli("record", "view=hops&hops=1", "--format", format)),
  );
  await page.setInputFiles("#picker", [csv]);
  await expect(page.locator(".error")).toContainText("it needs its recording");
  await page.setInputFiles("#picker", [csv, json]);
  await expect(page.locator(".notes")).toContainText("This file can't tell every rule");

  await page.setInputFiles("#picker", [json]);
  await expect(page.locator("#file-name")).toHaveText("hop.json");
  await page.setInputFiles("#picker", [csv]);
  await expect(page.locator("#file-name")).toHaveText("hop.csv");
  await expect(page.locator(".sentence")).toContainText("states match the game");

  await page.setInputFiles("#picker", [csv, json, file("<img src=x onerror=alert(1)>.json", "{")]);
  await expect(page.locator("#report .sentence")).toHaveText(
    "Of 2 recordings, 1 matches the game and 1 can't be read.",
  );
  await expect(page.locator(".files li").first()).toContainText("<img src=x onerror=alert(1)>.json can't be read");
});
