import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addressOf, chartOf, column, downloaded, dropFile, expect, press, settled, test } from "../support/page.js";
import { cli, ROOT } from "../support/tools.js";

const measured = (name) => readFileSync(join(ROOT, "tests/recordings/quake3", name), "utf8");

test("the inspector shows each stage, and keeps its step in the link", async ({ page, open }) => {
  await open("view=jump&step=22");
  await expect(page.locator(".story")).toContainText("137.6");
  const pixels = () => chartOf(page).evaluate((canvas) => canvas.toDataURL());
  const marked = await pixels();
  await press(page, "Next step");
  await expect(page.locator(".stages tbody tr")).toHaveText([
    /^Friction/,
    /^Push/,
    /^Gravity.*138 → 131\.6$/,
    /^Collision/,
    /^Rounding.*131\.6 → 132$/,
    /^Rounding so far.*\+9\.2$/,
  ]);
  expect((await addressOf(page)).href).toContain("step=23");
  expect((await pixels()) === marked).toBe(false);

  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(page.locator(".stages")).toContainText("on the ground");
  await press(page, "Play");
  await expect(page.locator(".count")).toHaveText(/^step [1-3]\d of 90$/);
  await press(page, "Pause");
  expect(`step ${(await addressOf(page)).searchParams.get("step")} of 90`).toBe(
    await page.locator(".count").textContent(),
  );
});

test("the far platform is dragged, and a yes downloads as a recording", async ({ page, open }) => {
  await open("view=reach&gap=300");
  expect(await column(page, "reachable")).toEqual(["no"]);
  const grip = page.getByRole("button", { name: "Change gap and ledge" });
  const { x, y, width, height } = await grip.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 100, y - 20, { steps: 5 });
  await page.mouse.up();
  await settled(page);
  expect(await column(page, "reachable")).toEqual(["yes"]);
  const gap = async () => Number((await addressOf(page)).searchParams.get("gap"));
  const dragged = await gap();
  expect((await addressOf(page)).href).toMatch(/gap=2\d\d&ledge=\d+$/);
  await grip.press("ArrowLeft");
  expect(await gap()).toBe(dragged - 1);
  await settled(page);

  const { bytes } = await downloaded(page, page.getByRole("button", { name: "Download the recording" }));
  expect(`${bytes}`).toBe(cli("record", (await addressOf(page)).href));
  expect(JSON.parse(bytes).states.at(-1)[6]).toBe(1);
});

test("a dropped recording is charted and checked, and goes nowhere", async ({ page, open }) => {
  await open("");
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  const drop = (text) => dropFile(page, text);

  await drop(`\ufeff${measured("jump-008ms.json").replaceAll("\n", "\r\n")}`);
  await expect(page.locator(".sentence")).toContainText(/^All \d+ states match the game/);

  await drop(JSON.stringify({ ...JSON.parse(measured("jump-snap-truncate.json")), rules: {} }));
  await expect(page.locator(".sentence")).toContainText(
    "step 1: vz is 263 in the file and 264 in the game. With snap=truncate every state matches.",
  );
  await expect(page.locator(".story")).toContainText("263.6");
  await press(page, "Next step");
  await expect(page.locator(".count")).toContainText("step 2 of");

  await drop(measured("jump-008ms.json").replace("[8, 0, 0, 127", "[8, 0, 0, 999"));
  await expect(page.locator(".error")).toContainText("line 9: command 1: up is 999");
  await press(page, "Back to the explorer");
  await expect(page.locator(".sentence")).toContainText("54.59 units, at 333 fps");
  expect(sent).toEqual([]);
});
