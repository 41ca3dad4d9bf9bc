import {
  chartOf,
  column,
  dragAcross,
  entries,
  expect,
  expectDrawn,
  INK,
  openMoreSettings,
  query,
  reachOf,
  removeSeries,
  sentence,
  settled,
  test,
  type,
} from "../support/page.js";
import { gzippedBytes, HOSTILE_TITLE } from "../support/tools.js";
import { VIEWS } from "../support/views.js";

const DOWNLOAD_BUDGET = 745_000;

test("the bare page opens on three arcs, from its own origin alone, within the byte budget", async ({
  page,
  open,
  site,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await open("");
  await expect(sentence(page)).toHaveText(
    "In Quake III, frame rate changes how high you jump: 44.89 units at 60 fps, 48.53 at 125 fps and 54.59 at 333 fps.",
  );
  expect(await column(page, "apex")).toEqual(["44.89", "48.53", "54.59"]);
  expect(page.workers()).toHaveLength(1);
  expect([...origins]).toEqual([site.origin]);

  // Each file once: the Worker asks for one again, which a host's ETag or date answers with no body.
  expect(gzippedBytes(new Set(site.sent))).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
});

test("the arcs' ends are spaced as the table's distances are", async ({ page, open }) => {
  await open("view=jump&fps=60,125,333&min=0");
  const ends = await Promise.all(INK.light.map(async (colour) => (await reachOf(chartOf(page), colour)).right));
  const [near, middle, far] = (await column(page, "distance")).map(Number);
  expect((ends[1] - ends[0]) / (ends[2] - ends[0])).toBeCloseTo((middle - near) / (far - near), 1);
});

test("a typed frame rate shows what it becomes, and survives reload and Back", async ({ page, open }) => {
  await open("view=jump&fps=140");
  expect(await column(page, "apex")).toEqual(["42.59"]);
  await type(page, "Frame rate", "120");
  await expect(page.getByText("Really 125 fps, in steps of 8 ms")).toBeVisible();
  await expect(sentence(page)).toContainText("48.53 units");
  expect(await query(page)).toBe("?view=jump&fps=120");

  const pixels = () => chartOf(page).evaluate((canvas) => canvas.toDataURL());
  const drawn = await pixels();
  await page.reload();
  await settled(page);
  expect((await pixels()) === drawn).toBe(true);
  await page.goBack();
  await expect(sentence(page)).toContainText("42.59 units");
});

test("the chart follows a drag, which makes one history entry", async ({ page, open }) => {
  await open("view=jump&fps=60,125");
  const before = await entries(page);
  const box = await page.getByRole("slider", { name: "Frame rate" }).boundingBox();
  await page.mouse.move(box.x + 30, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.58, box.y + box.height / 2, { steps: 40 });
  await expect(sentence(page)).toContainText("54.59 units");
  await page.mouse.up();
  expect(await query(page)).toMatch(/^\?view=jump&fps=\d{3},125$/);
  expect(await entries(page)).toBe(before + 1);
  await page.goBack();
  await expect.poll(() => column(page, "apex")).toEqual(["44.89", "48.53"]);
});

test("series are added, set apart, reset and removed", async ({ page, open }) => {
  await open("view=jump");
  await page.getByRole("button", { name: "Add a series" }).click();
  expect(await query(page)).toBe("?view=jump&fps=125,333");
  await openMoreSettings(page);
  await page.getByRole("button", { name: "set Gravity for each series apart" }).click();
  await type(page, "Gravity", "400");
  expect(await query(page)).toBe("?view=jump&fps=125,333&gravity=default,400");
  await page.getByRole("button", { name: "Reset Gravity" }).click();
  await removeSeries(page, "125 fps");
  expect(await query(page)).toBe("?view=jump&fps=333");
  await expect.poll(() => column(page, "ledge")).toEqual(["72"]);
});

test("only settings that act are shown, and a limiter offers the display clock", async ({ page, open }) => {
  await open("view=jump&fps=200");
  await openMoreSettings(page);
  await expect(page.getByRole("combobox", { name: "Rounding" })).toBeVisible();
  await page.getByRole("combobox", { name: "Game" }).selectOption("quake");
  await expect(page.getByRole("combobox", { name: "Rounding" })).toBeHidden();
  await expect(page.locator(".notes")).toContainText("Quake stops at 72 fps");
  await page.getByRole("button", { name: "clock=display" }).click();
  await expect(page.getByText("In steps of 5 ms")).toBeVisible();
});

test("the pointer reads values, and a drag zooms", async ({ page, open }) => {
  await open("view=sweep&min=100&max=150");
  const box = await chartOf(page).boundingBox();
  await page.mouse.move(box.x + box.width * 0.45, box.y + 200);
  await expect(page.locator(".tip")).toContainText(/Frame cap 1(1[2-9]|2[0-5]) fps.*48\.528 units/);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.8, box.y + 200, { steps: 4 });
  await page.mouse.up();
  expect(await query(page)).toMatch(/^\?view=sweep&min=1[12]\d&max=1[34]\d$/);
  await page.getByRole("button", { name: "Reset zoom" }).click();
  await expect(page.getByText("301 to 350 of 981")).toBeVisible();
});

test("a drag up the chart zooms its y axis, and one at a slant zooms both", async ({ page, open }) => {
  await open("view=jump");
  await dragAcross(page, chartOf(page), [0.5, 0.2], [0.505, 0.5]);
  expect(await query(page)).toMatch(/^\?view=jump&y_min=[\d.]+&y_max=[\d.]+$/);
  await page.getByRole("button", { name: "Reset zoom" }).click();
  await settled(page);
  await dragAcross(page, chartOf(page), [0.3, 0.15], [0.7, 0.5]);
  expect(await query(page)).toMatch(/^\?view=jump&min=[\d.]+&max=[\d.]+&y_min=[\d.]+&y_max=[\d.]+$/);
  await chartOf(page).dblclick();
  expect(await query(page)).toBe("?view=jump");
});

for (const view of VIEWS) {
  test(`every example of ${view} draws`, async ({ page, open }) => {
    await open(`view=${view}`);
    const examples = await page.locator("#examples a").all();
    expect(examples.length).toBeGreaterThan(1);
    for (const example of examples) {
      await example.click();
      await settled(page);
      await expect(example).toHaveAttribute("aria-current", "page");
      await expect(chartOf(page)).toHaveAttribute("aria-label", await sentence(page).textContent());
      await expectDrawn(chartOf(page));
    }
  });
}

test("a bad link names the setting, keeps the rest and offers a fix", async ({ page, open }) => {
  await open("view=jump&fps=60,20000&gravity=400");
  await expect(page.locator(".error")).toContainText('fps can\'t be "20000": it must be a number from 0 to 10000.');
  expect(await query(page)).toBe("?view=jump&fps=60,20000&gravity=400");
  await page.getByRole("button", { name: "Use fps=60,10000" }).click();
  await expect(sentence(page)).toContainText("at 10000 fps (runs at 1000 fps), the player never comes down");

  await openMoreSettings(page);
  await type(page, "Gravity", "heavy");
  await expect(page.getByText('gravity can\'t be "heavy"')).toBeVisible();
  await open("view=jump&gravty=400");
  await expect(page.locator(".notes")).toContainText("The nearest is gravity");
});

test("a title is only ever text", async ({ page, open }) => {
  await open(`view=jump&title=${encodeURIComponent(HOSTILE_TITLE)}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(HOSTILE_TITLE);
});

test("long work shows progress, and a change cancels it", async ({ page, site }) => {
  await page.goto(`${site.url}?view=sweep&measure=air_ms&gravity=0&clock=ideal`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("link", { name: "Jump height" }).click();
  await expect(sentence(page)).toContainText("54.59");
  await settled(page);
});

test("without a Worker, figures are computed on the main thread", async ({ page, open }) => {
  await page.addInitScript(() => Object.assign(window, { Worker: undefined }));
  await open("view=hops&pilot=best");
  await expect(sentence(page)).toContainText("1,400 units/s");
});

test("the page says so if the wasm fails to load", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("WebAssembly could not be loaded");
});

test.describe("on a dense, dark screen", () => {
  test.use({ deviceScaleFactor: 2, colorScheme: "dark" });

  test("the chart has a pixel for each of the screen's, and follows the theme", async ({ page, open }) => {
    await open("view=jump");
    expect(await chartOf(page).evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
    await expectDrawn(chartOf(page), "dark");
    await page.emulateMedia({ colorScheme: "light" });
    await expectDrawn(chartOf(page), "light");
  });
});

test("ten thousand redraws don't grow the wasm heap", async ({ page, open, site }) => {
  await open("view=jump");
  const [warm, after] = await page.evaluate(async (build) => {
    const bindings = await import(`${build}wasm/explorer.js`);
    const { memory } = await bindings.default();
    const task = new bindings.Source("view=jump&fps=20").task();
    const [bytes, canvas] = [task.advance(1e6).summary().figure, document.createElement("canvas")];
    return [100, 10_000].map((count) => {
      for (let round = 0; round < count; round++) {
        const figure = new bindings.Figure(bytes);
        figure.layOut(canvas, 200, 0.25, false, false);
        figure.paint(canvas);
        figure.free();
      }
      return memory.buffer.byteLength;
    });
  }, site.build);
  expect(after).toBe(warm);
});
