import {
  addressOf,
  chartOf,
  column,
  downloaded,
  dragAcross,
  expect,
  press,
  sentence,
  settled,
  test,
} from "../support/page.js";
import { cli } from "../support/tools.js";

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
  await press(page, "Close the inspector");
  await expect(page.locator(".stages")).toBeHidden();
  await expect(page.getByRole("button", { name: "Inspect" })).toBeFocused();
  expect((await addressOf(page)).search).toBe("?view=jump");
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

test("the present step is shared as a figure of its own", async ({ page, open, site }) => {
  await open("view=jump&step=23");
  await press(page, "Share this step");
  const svg = await downloaded(page, page.getByRole("button", { name: "Download SVG" }));
  expect(`${svg.bytes}`).toBe(cli("chart", "view=jump&step=23&panel=step", "-o", "-", "--site", site.url));
  expect(`${svg.bytes}`).toContain("upward speed 131.60 is rounded");
});

test("the wish is turned by its handle, from the best angle", async ({ page, open }) => {
  await open("view=vectors&start_speed=500");
  const grip = page.getByRole("button", { name: "Change wish angle" });
  const angle = async () => Number((await addressOf(page)).searchParams.get("wish_angle"));
  await dragAcross(page, grip, [0.5, 0.5], [2.5, 2.5]);
  await expect(sentence(page)).toContainText("there is no push");
  const dragged = await angle();
  expect(dragged).toBeGreaterThan(15);
  expect(dragged).toBeLessThan(45);
  await grip.press("ArrowUp");
  expect(await angle()).toBeCloseTo(dragged + 1);
});
