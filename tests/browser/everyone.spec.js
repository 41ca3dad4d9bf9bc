import { createRequire } from "node:module";
import { chartOf, expect, expectDrawn, press, query, test, travel } from "../support/page.js";
import { VIEWS } from "../support/views.js";

const besideAxeBuilder = createRequire(createRequire(import.meta.url).resolve("@axe-core/playwright"));
const AXE = besideAxeBuilder.resolve("axe-core/axe.min.js");
/** The rules whose outcome depends on the theme. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Runs every rule in the light theme, and those about colour in the dark one too. */
async function expectNoViolations(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const runOnly = colorScheme === "dark" ? COLOUR_RULES : undefined;
    const faults = await page.evaluate(async (runOnly) => {
      // The page hears of a new theme before its next frame.
      await new Promise(requestAnimationFrame);
      const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    }, runOnly);
    expect(faults, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
}

/** A phone's `innerWidth` grows to fit a page that is too wide. */
const overflow = async (page) =>
  (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;

test.describe("in either theme", () => {
  // axe fetches and injects styles, which the site's strict policy refuses.
  test.use({ bypassCSP: true });
  test.beforeEach(({ page }) => page.addInitScript({ path: AXE }));

  test("no view has an axe violation", async ({ page, open }) => {
    await open("");
    await page.getByText("More settings").click();
    await page.getByText("Figure", { exact: true }).click();
    for (const view of VIEWS) {
      await travel(page, `view=${view}&game=quake3,quake&height=260&step=5`);
      await expect(page.getByRole("textbox", { name: "Subtitle" })).toBeVisible();
      await expectNoViolations(page);
    }
  });

  test("nor has a figure that plays, or one that is steered", async ({ page, open }) => {
    await open("view=hops");
    await press(page, "Play");
    await expectNoViolations(page);
    await press(page, "Steer it");
    await press(page, "Start");
    await expectNoViolations(page);
  });

  test("nor have the figures of a demo", async ({ page, site }) => {
    await page.goto(`${site.url}demo.html`);
    await press(page, "Compare two examples");
    await page.getByText("How far the engine agrees").click();
    await expect(page.locator("#replay .sentence")).toContainText("bit for bit");
    await expectNoViolations(page);
  });

  test("nor has any other page", async ({ page, open, site }) => {
    await open("fps=abc");
    await expectNoViolations(page);
    await open("");
    await page.getByRole("button", { name: "Share" }).click();
    await expect(page.getByRole("button", { name: "Copy link" })).toBeVisible();
    await expectNoViolations(page);
    for (const [path, ready] of [
      ["figures.html", "Of "],
      ["examples/", "Examples"],
      ["examples/jump-why-125.html", "Table"],
      ["check.html", "Open a recording"],
      ["demo.html", "Drop a demo"],
      ["guide/", "Why strafing"],
      ["guide/wiki-article.html", "References"],
      ["examples/compare-all.html", "g_main.c:143"],
      ["guide/which-cap.html", "In Quake III, for the highest jump"],
      ["manual/", "Links"],
      ["manual/links.html", "Clocks"],
      ["embed.html?view=jump&step=2&sliders=fps", "Gravity takes"],
    ]) {
      await page.goto(site.url + path);
      await expect(page.getByText(new RegExp(`^${ready}`)).first()).toBeVisible();
      await expectNoViolations(page);
    }
  });
});

test("the keyboard walks along a curve while its values are announced", async ({ page, open }) => {
  await open("view=jump&fps=125,333&onto=0");
  const announced = page.locator(".figure > .plot [aria-live]");
  await page.getByRole("link", { name: "Classic table" }).focus();
  await page.keyboard.press("Tab");
  await expect(chartOf(page)).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(announced).toHaveText("125 fps, Distance 2.56 units: 2.134 units");
  for (const key of ["ArrowDown", "End"]) await page.keyboard.press(key);
  await expect(announced).toContainText("333 fps, Distance 259.2 units");

  await open("view=overbounce&min=250&max=260&panel=bands");
  await chartOf(page).press("ArrowRight");
  await expect(announced).toContainText(/249\.\d+ to 250\.\d+ units/);
});

for (const [name, use] of Object.entries({
  "a 360 px phone": { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true },
  "200% zoom with reduced motion": {
    viewport: { width: 640, height: 450 },
    deviceScaleFactor: 2,
    hasTouch: true,
  },
})) {
  test.describe(`on ${name}`, () => {
    test.use(use);

    test("every view fits, with its chart first and nothing animated", async ({ page, open }) => {
      await open("");
      await page.getByText("More settings").tap();
      for (const view of VIEWS) {
        await travel(page, `view=${view}&step=2`);
        expect(await overflow(page), view).toBeLessThanOrEqual(0);
        expect((await chartOf(page).boundingBox()).y).toBeLessThan((await page.locator("#sidebar").boundingBox()).y);
        await expectDrawn(chartOf(page));
        expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      }
    });

    test("the first screen names the game, and no page or row of tabs overflows", async ({ page, site }) => {
      for (const path of [
        "",
        "?view=hops",
        "check.html",
        "examples/",
        "guide/which-cap.html",
        "guide/wiki-article.html",
        "manual/links.html",
      ]) {
        await page.goto(site.url + path);
        await expect(page.getByText("Quake movement, exactly")).toBeInViewport();
        await expect(page.locator(".groups a").last()).toBeInViewport({ ratio: 0.99 });
        await expect(page.locator(".tabs a").last()).toBeInViewport({ ratio: 0.99 });
        expect(await overflow(page), path).toBeLessThanOrEqual(0);
      }
    });

    test("a wide table keeps its rows' names", async ({ page, open }) => {
      await open("view=pad&fps=60,125");
      const row = page.locator("details.table tbody tr").first();
      await row.locator("td").last().scrollIntoViewIfNeeded();
      await expect(row.getByText("60 fps")).toBeInViewport({ ratio: 0.99 });
    });

    test("a demo's figures fit", async ({ page, site }) => {
      await page.goto(`${site.url}demo.html`);
      await press(page, "Compare two examples");
      await page.getByText("How far the engine agrees").click();
      await expect(page.locator("#replay .sentence")).toContainText("bit for bit");
      expect(await overflow(page)).toBeLessThanOrEqual(0);
    });

    test("a tap reads values, and so does a sideways slide, without zooming", async ({ page, open }) => {
      await open("view=jump");
      await chartOf(page).tap();
      await expect(page.locator(".tip")).toContainText("125 fps");
      const tapped = await page.locator(".tip").textContent();
      const { x, y, height } = await chartOf(page).boundingBox();
      const finger = await page.context().newCDPSession(page);
      for (const [type, offset] of [["touchStart", 100], ["touchMove", 150], ["touchMove", 220], ["touchEnd"]]) {
        await finger.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: offset ? [{ x: x + offset, y: y + height / 2 }] : [],
        });
      }
      await expect(page.locator(".tip")).not.toHaveText(tapped);
      expect(await query(page)).toBe("?view=jump");
    });
  });
}

test("on a phone, a setting and its chart are in sight together", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [link, setting] of [
    ["", "Frame rate"],
    ["view=reach", "Ledge"],
    ["view=pad&panel=side", "Target height"],
  ]) {
    await open(link);
    const slider = page.getByRole("slider", { name: setting });
    await slider.focus();
    await expect(slider).toBeInViewport();
    const [chart, sheet] = await Promise.all([chartOf(page), page.locator("#sidebar")].map((it) => it.boundingBox()));
    expect(chart.y, link).toBeGreaterThan(0);
    expect(sheet.y - chart.y, link).toBeGreaterThan(200);
  }
});
