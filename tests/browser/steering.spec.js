// The reader steers, while the engine hops.

import { chartOf, expect, press, settled, test } from "../support/page.js";

const canvasOf = (scope) => scope.locator(".steering [role=img]");

/** Lets the round run for a time, on a clock that the test drives, and gives the two speeds. */
async function speedsAfter(page, ms) {
  await page.clock.runFor(ms);
  await press(page, "Pause");
  const text = await page.locator(".result").textContent();
  return text
    .match(/you are at ([\d,]+) .* at ([\d,]+)/)
    .slice(1)
    .map((speed) => Number(speed.replace(",", "")));
}

async function begin({ page, open }, link) {
  await page.clock.install();
  await open(link);
  await press(page, "Steer it");
  await expect(page.getByRole("button", { name: "Start", exact: true })).toBeFocused();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

test("holding still gains nothing, and an arrow key turns into the gain", async ({ page, open }) => {
  await begin({ page, open }, "view=angle&start_speed=500");
  await press(page, "Start");
  const [still, ghost] = await speedsAfter(page, 1000);
  expect(still).toBeLessThan(510);
  expect(ghost).toBeGreaterThan(650);

  await press(page, "Start again");
  await page.keyboard.down("ArrowRight");
  expect((await speedsAfter(page, 1000))[0]).toBeGreaterThan(580);
});

test("the crosshair follows the pointer, and a round ends by itself", async ({ page, open }) => {
  await begin({ page, open }, "view=angle&start_speed=500");
  const { x, y, width, height } = await canvasOf(page).boundingBox();
  await press(page, "Start");
  for (let degrees = 10; degrees <= 60; degrees += 5) {
    const angle = (degrees * Math.PI) / 180;
    await page.mouse.move(x + width / 4 + 110 * Math.cos(angle), y + height / 2 + 110 * Math.sin(angle));
    await page.clock.runFor(80);
  }
  expect((await speedsAfter(page, 0))[0]).toBeGreaterThan(560);
  await press(page, "Go on");
  await page.clock.runFor(15_000);
  await expect(page.locator(".result")).toContainText("After 15 s");
  await press(page, "Back");
  await expect(chartOf(page)).toBeVisible();
});

test("the guide's reader steers with a finger, in the game that they choose", async ({ page, site }) => {
  await page.goto(`${site.url}guide/why-strafing.html`);
  const chart = page.locator("hangtime-chart[steer]");
  await chart.scrollIntoViewIfNeeded();
  await settled(chart);
  const pixels = () => canvasOf(chart).evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await chart.getByLabel("Game", { exact: true }).selectOption("quakeworld");
  await expect.poll(async () => (await pixels()) === before).toBe(false);
  await expect(canvasOf(chart)).toHaveCSS("touch-action", "none");
  await canvasOf(chart).dispatchEvent("pointerdown", { pointerType: "touch" });
  await press(chart, "Pause");
  await expect(chart.locator(".result")).toContainText("the ghost is at");
});
