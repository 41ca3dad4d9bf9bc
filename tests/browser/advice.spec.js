// The row that a sentence advises is in sight.

import { expect, settled, test } from "../support/page.js";

const LINKS = [
  "view=sweep&rows=bands",
  "view=sweep&game=quake2&rows=best",
  "view=sweep&vsync=144&measure=gain&rows=best",
];

/** Whether the first marked row is in its table's box, and clear of the headings that stay at the top. */
function isMarkedRowInSight(scope) {
  return scope.locator("details.table .scroller").evaluate((scroller) => {
    const [row, heading] = [".marked", "th"].map((part) => scroller.querySelector(part)?.getBoundingClientRect());
    return row?.top >= heading.bottom - 1 && row.bottom <= scroller.getBoundingClientRect().bottom + 1;
  });
}

for (const [width, height] of [
  [1280, 720],
  [360, 640],
]) {
  test(`the advised cap is on the first screen of ${width} by ${height}, and its table opens at it`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    for (const link of LINKS) {
      await open(link);
      const advised = page.locator(".advice .marked").first();
      await expect(advised.getByRole("cell").nth(1), link).toBeInViewport({ ratio: 1 });
      const inFull = await page.locator("details.table .marked").first().getByRole("cell").allTextContents();
      expect(inFull, link).toEqual(expect.arrayContaining(await advised.getByRole("cell").allTextContents()));
      await expect.poll(() => isMarkedRowInSight(page), link).toBe(true);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
  });
}

test("an embed's table opens at the advised cap", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const link of LINKS) {
    await page.goto(`${site.url}embed.html?${link}`);
    await settled(page);
    await page.getByText("Table", { exact: true }).click();
    await expect.poll(() => isMarkedRowInSight(page), link).toBe(true);
  }
});

test("the advised rows show the cap and what decides it, with no scrolling on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [link, names] of [
    ["view=sweep&rows=best", "series cap apex"],
    ["view=sweep&rows=best&measure=gain", "series cap hop_speed"],
    ["view=sweep&game=quake3,quakeworld&measure=distance", "series fps gap"],
    ["view=sweep&rows=best&columns=series,ledge", "series ledge"],
  ]) {
    await open(link);
    const shown = await page.locator(".advice th").evaluateAll((headings) => headings.map(({ title }) => title));
    expect(shown.join(" ")).toBe(names);
    await expect(page.locator(".advice td").last(), link).toBeInViewport({ ratio: 0.99 });
  }
});
