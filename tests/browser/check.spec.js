import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addressOf, chartOf, dragAcross, dropFile, expect, press, sentence, test, type } from "../support/page.js";
import { ROOT } from "../support/tools.js";

const measured = (name) => readFileSync(join(ROOT, "tests/recordings/quake3", name), "utf8");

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
    "step 1: vz is 263 in the file and 264 in the game. With snap=truncate every state matches.",
  );
  await expect(page.locator(".story")).toContainText("263.6");
  await press(page, "Next step");
  await expect(page.locator(".count")).toContainText("step 2 of");

  await drop(measured("jump-008ms.json").replace("[8, 0, 0, 127", "[8, 0, 0, 999"));
  await expect(page.locator(".error")).toContainText("line 9: command 1: up is 999");
  expect((await addressOf(page)).pathname).toMatch(/check.html$/);
  await page.goBack();
  await expect(page.locator(".sentence")).toContainText("54.59 units, at 333 fps");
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
