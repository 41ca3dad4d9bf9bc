// Figures that play, and when they must not.

import { chartOf, downloaded, expect, INK, press, query, settled, test } from "../support/page.js";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

const clock = (scope) => scope.locator(".bar .time");
const scrubber = (scope) => scope.getByRole("slider", { name: "Time" });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Whether the clock moves in a dozen frames. */
function isRunning(scope) {
  return clock(scope).evaluate(async (reading) => {
    const seen = new Set();
    for (let frame = 0; frame < 12; frame++) {
      await new Promise(requestAnimationFrame);
      seen.add(reading.textContent);
    }
    return seen.size > 2;
  });
}

/** The top of each of the three players, as a share of the height of the canvas that they move on. */
function heads(page) {
  return page.locator(".movers").evaluate((canvas, inks) => {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const asPixel = (colour) => Number(`0xff${colour.slice(5)}${colour.slice(3, 5)}${colour.slice(1, 3)}`);
    return inks.map((ink) => pixels.indexOf(asPixel(ink)) / pixels.length);
  }, INK.light);
}

test("the front page plays unasked, and a frame rate decides who ends on the ledge", async ({ page, open }) => {
  await open("");
  await expect.poll(() => isRunning(page)).toBe(true);
  await scrubber(page).press("End");
  await expect(button(page, "Play")).toBeVisible();
  const [slow, usual, fast] = await heads(page);
  expect(slow - usual).toBeGreaterThan(0.3);
  expect(fast).toBeCloseTo(usual, 2);

  await page.getByRole("slider", { name: "Frame rate" }).fill("250");
  await expect.poll(async () => (await heads(page))[0]).toBeCloseTo(usual, 2);
  expect(await query(page)).toBe("?view=jump&fps=250,125,333");
});

test("it loops, goes slowly when asked, and stays paused in the next view", async ({ page, open }) => {
  await open("");
  await expect(clock(page)).toHaveText("0.88 s");
  await expect(clock(page)).not.toHaveText("0.88 s");
  await page.getByLabel("Playing speed").selectOption("0.1");
  await scrubber(page).press("Home");
  await press(page, "Play");
  const [played, waited] = await clock(page).evaluate(async (reading) => {
    const began = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return [Number.parseFloat(reading.textContent.replace("−", "-")) + 0.2, (performance.now() - began) / 1000];
  });
  expect(played).toBeGreaterThan(0);
  expect(played).toBeLessThan(waited / 4);

  await press(page, "Pause");
  await page.getByRole("link", { name: "Level design" }).click();
  await settled(page);
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.locator(".movers")).toHaveCount(0);
});

test("it stops off screen, and for a reader who wants less motion", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  await open("view=hops&hops=50");
  expect(await isRunning(page)).toBe(true);
  await page.locator("footer").scrollIntoViewIfNeeded();
  await expect.poll(() => isRunning(page)).toBe(false);
  await chartOf(page).scrollIntoViewIfNeeded();
  await expect.poll(() => isRunning(page)).toBe(true);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".movers")).toHaveCount(0);
  await open("view=hops");
  expect(await isRunning(page)).toBe(false);
  await press(page, "Play");
  expect(await isRunning(page)).toBe(true);
});

test("Play leaves the link alone, and Inspect opens the stages at the moment on show", async ({ page, open }) => {
  await open("view=jump&against=time");
  await press(page, "Play");
  await scrubber(page).fill("0.5");
  await expect(page.locator(".stages")).toBeHidden();
  expect(await query(page)).toBe("?view=jump&against=time");
  await press(page, "Inspect");
  await expect(page.locator(".count")).toHaveText("step 45 of 90");
  await expect(page.getByRole("slider", { name: "Step" })).toBeFocused();
  await expect(page.locator(".stages")).toContainText("Gravity");
});

test("an embed plays only with play=1, and only once it is in sight", async ({ page, host, site }) => {
  await page.goto(`${site.url}embed.html?view=hops&play=1`);
  await expect.poll(() => isRunning(page)).toBe(true);
  await host(`<hangtime-chart link="view=jump"></hangtime-chart><div style="height: 2000px"></div>
    <hangtime-chart link="view=hops" play></hangtime-chart>`);
  const [still, playing] = await page.locator("hangtime-chart").all();
  await settled(still);
  expect(await isRunning(still)).toBe(false);
  await playing.scrollIntoViewIfNeeded();
  await settled(playing);
  await chartOf(playing).scrollIntoViewIfNeeded();
  await expect.poll(() => isRunning(playing)).toBe(true);
});

test("Share gives the motion as a GIF that a browser shows, and play=1 for an embed", async ({ page, open }) => {
  await open("");
  await press(page, "Share");
  const { name, bytes } = await downloaded(page, button(page, "Download GIF"));
  expect(name).toMatch(/^hangtime-jump.*\.gif$/);
  expect(bytes.length).toBeLessThan(1_000_000);
  const track = await page.evaluate(async (encoded) => {
    const data = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    return [
      frameCount,
      `${repetitionCount}`,
      (await decoder.decode({ frameIndex: frameCount - 1 })).image.displayWidth,
    ];
  }, bytes.toString("base64"));
  expect(track).toEqual([29, "Infinity", 600]);

  await page.getByRole("dialog").getByRole("checkbox", { name: "Play when embedded" }).check();
  await expect(page.locator(".share-live textarea")).toHaveValue(/play=1/);
  await open("view=gain&max=300");
  await press(page, "Share");
  await expect(button(page, "Download PNG")).toBeVisible();
  await expect(button(page, "Download GIF")).toBeHidden();
});
