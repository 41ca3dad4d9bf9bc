// An embed stays readable in a frame of a fixed height.

import { chartOf, expect, settled, test } from "../support/page.js";

const EIGHT_SETTINGS = "view=reach&sliders=fps,gap,ledge,gravity,speed,jump_velocity,friction,start_speed";
const EIGHT_SERIES = "view=jump&fps=43,60,76,85,125,250,333,500&sliders=fps";

async function framed({ page, host, site }, link, width, height) {
  await host(`<iframe src="${site.url}embed.html?${link}" width="${width}" height="${height}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await settled(frame);
  return frame;
}

const scaleOf = (frame) =>
  frame.locator(".embed").evaluate((box) => box.getBoundingClientRect().width / box.offsetWidth);

for (const [width, height] of [
  [360, 640],
  [720, 640],
  [720, 420],
]) {
  test(`the table opens with rows in sight in a frame of ${width} by ${height}`, async ({ page, host, site }) => {
    for (const link of ["view=jump&fps=60,125,333", "view=gain&max=300", "view=hops&panel=speed", EIGHT_SERIES]) {
      const frame = await framed({ page, host, site }, link, width, height);
      await frame.getByText("Table", { exact: true }).click();
      await expect(frame.locator(".table tbody td:first-child").nth(2), link).toBeInViewport({ ratio: 0.9 });
      await expect.poll(() => scaleOf(frame), link).toBe(1);
      await frame.getByText("Table", { exact: true }).click();
      await expect(chartOf(frame), link).toBeInViewport({ ratio: 0.9 });
    }
  });
}

for (const width of [360, 720]) {
  test(`eight sliders shrink nothing in a frame of ${width} by 640`, async ({ page, host, site }) => {
    for (const link of [EIGHT_SETTINGS, EIGHT_SERIES]) {
      const frame = await framed({ page, host, site }, link, width, 640);
      const sliders = frame.locator(".sliders").getByRole("slider");
      await expect(sliders).toHaveCount(8);
      const before = await frame.getByRole("link", { name: "Explore" }).getAttribute("href");
      await sliders.last().press("ArrowLeft");
      await expect(frame.getByRole("link", { name: "Explore" })).not.toHaveAttribute("href", before);
      await settled(frame);
      await expect(sliders.last(), link).toBeInViewport({ ratio: 0.5 });
      await expect(chartOf(frame), link).toBeInViewport({ ratio: 0.99 });
      expect(await scaleOf(frame), link).toBe(1);
    }
  });
}

test("a change of game in an embed keeps the author's settings for the way back", async ({ page, host, site }) => {
  const frame = await framed({ page, host, site }, "view=jump&pmove_fixed=1&sliders=game", 720, 640);
  const explore = frame.getByRole("link", { name: "Explore" });
  await frame.getByLabel("Game", { exact: true }).selectOption("quake");
  await expect(explore).toHaveAttribute("href", /\?view=jump&game=quake$/);
  await frame.getByRole("button", { name: "Reset Game" }).click();
  await expect(explore).toHaveAttribute("href", /\?view=jump&pmove_fixed=1$/);
});

test("a figure too tall for its frame scrolls at full size, above its sliders", async ({ page, host, site }) => {
  const frame = await framed({ page, host, site }, "view=rocket&game=cpm&sliders=pitch,delay_ms", 340, 640);
  await expect(frame.locator(".figure")).toHaveAttribute("tabindex", "0");
  expect(await scaleOf(frame)).toBe(1);
  await expect(chartOf(frame)).toBeInViewport({ ratio: 0.5 });
  await expect(frame.getByRole("slider").last()).toBeInViewport({ ratio: 1 });
  await frame.locator(".figure").press("End");
  await expect(frame.locator(".notes")).toBeInViewport({ ratio: 0.9 });
});

test("a short table leaves the chart and the sliders in sight, with their numbers whole", async ({
  page,
  host,
  site,
}) => {
  const frame = await framed({ page, host, site }, "view=rocket&sliders=pitch,delay_ms,fps,gravity", 700, 640);
  const pitch = frame.getByRole("textbox", { name: "Pitch" });
  expect(await pitch.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await frame.getByText("Table", { exact: true }).click();
  await expect(frame.locator(".table tbody tr")).toBeInViewport({ ratio: 0.9 });
  await expect(chartOf(frame)).toBeInViewport({ ratio: 0.4 });
  await expect(frame.getByRole("slider").last()).toBeInViewport({ ratio: 1 });
});
