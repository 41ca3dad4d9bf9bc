// Share loses nothing of what an author does, and hides nothing of the figure.

import { downloaded, expect, press, query, test, type } from "../support/page.js";
import { cli } from "../support/tools.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function share(page) {
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".share-content")).toHaveAttribute("aria-busy", "false");
  return dialog;
}

/** As a hand does it: at one place, and slowly enough for a new picture to arrive meanwhile. */
async function clickSlowly(page, button) {
  await button.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 400 });
}

for (const width of [1280, 360]) {
  test(`the first click after typing a number takes the figure with it, ${width} wide`, async ({
    page,
    open,
    site,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    await open("view=jump");
    const dialog = await share(page);
    const clickAfterTyping = async (aspect, name) => {
      await dialog.getByRole("textbox", { name: "Width over height" }).fill(aspect);
      await clickSlowly(page, dialog.getByRole("button", { name }));
    };
    const fileAfterTyping = (aspect, name) => downloaded(page, { click: () => clickAfterTyping(aspect, name) });
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

    const svg = await fileAfterTyping("6", "Download SVG");
    expect(`${svg.bytes}`).toBe(cli("chart", "view=jump&aspect=6", "-o", "-", "--site", site.url));
    const png = await fileAfterTyping("1.5", "Download PNG");
    expect(cli("snippet", `${site.url}?view=jump&aspect=1.5`, "--format", "html")).toContain(png.name);
    expect(`${(await fileAfterTyping("5", "Download table")).bytes}`).toContain("48.53");
    await clickAfterTyping("2", "Copy link");
    await expect.poll(clipboard).toBe(`${site.url}?view=jump&aspect=2`);
    await clickAfterTyping("7", "Copy PNG");
    await expect(dialog.locator(".share-status")).toHaveText("Copied the PNG.");
  });
}

test("only the panels that the figure has are offered", async ({ page, open }) => {
  for (const [link, panels] of [
    ["view=hops", ["above", "speed", "path", "step"]],
    ["view=hops&game=et&late=1", ["above", "speed", "stamina", "path", "cost", "step"]],
    ["view=overbounce", ["side", "bands", "fall"]],
  ]) {
    await open(link);
    const dialog = await share(page);
    const picker = dialog.getByRole("combobox", { name: "Panels" });
    const offered = () => picker.evaluate(({ options }) => [...options].map(({ value }) => value));
    for (const panel of panels) {
      await picker.selectOption(panel);
      await expect(dialog.locator(".share-content")).toHaveAttribute("aria-busy", "false");
      expect(await offered()).toEqual(["", ...panels]);
      await expect(dialog).not.toContainText("there is no panel");
    }
  }
});

test("the figure's notes are shown, and their offers can be taken", async ({ page, open }) => {
  await open("view=jump&gravty=600");
  const dialog = await share(page);
  await type(dialog, "Y to", "60");
  await type(dialog, "Lines at y", "500");
  await expect(dialog.getByText("The line at 500 units is outside the chart.")).toBeInViewport();
  await press(dialog, "Use gravity=600");
  await expect(dialog.getByRole("textbox", { name: "Link preview" })).toHaveValue(/gravity=600&y_max=60&mark_y=500$/);
  await expect(dialog.locator(".notes li")).toHaveCount(1);
});

test("a step's table can be chosen after a column has been unticked", async ({ page, open }) => {
  await open("view=jump");
  const dialog = await share(page);
  const table = dialog.getByRole("textbox", { name: "Table preview" });
  await dialog.getByRole("checkbox", { name: "Step (ms)" }).uncheck();
  await dialog.getByRole("combobox", { name: "Panels" }).selectOption("step");
  await expect(table).toHaveValue(/! Stage/);
  await dialog.getByRole("checkbox", { name: "Stage" }).uncheck();
  await dialog.getByRole("combobox", { name: "Panels" }).selectOption("");
  await expect(table).toHaveValue(/! Series/);
  expect(await query(page)).toBe("?view=jump");
});

test("ticked sliders and chosen formats outlast closing the panel, and a reload", async ({ page, open }) => {
  await open("view=reach");
  const dialog = await share(page);
  for (const name of ["Gap", "Gravity"]) await dialog.getByRole("checkbox", { name, exact: true }).check();
  await dialog.getByRole("combobox", { name: "Live chart format" }).selectOption("template");
  const snippet = dialog.getByRole("textbox", { name: "Live chart preview" });
  await page.keyboard.press("Escape");
  await type(page, "Gap", "200");
  await share(page);
  await expect(snippet).toHaveValue("{{Hangtime|link=view=reach&gap=200|sliders=gap,gravity}}\n");

  await open("view=jump");
  await share(page);
  await expect(dialog.getByRole("checkbox", { name: "Gravity" })).toBeChecked();
  await expect(snippet).toHaveValue("{{Hangtime|link=view=jump|sliders=gravity}}\n");
});

test("a browser that can copy only text is not offered Copy PNG", async ({ page, open }) => {
  await page.addInitScript(() => {
    delete window.ClipboardItem;
    delete Clipboard.prototype.write;
  });
  await open("view=jump");
  const dialog = await share(page);
  await expect(dialog.locator(".share-image button")).toHaveText([
    "Download PNG",
    "Download SVG",
    "Download GIF",
    "Copy SVG",
  ]);
  await press(dialog, "Copy SVG");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("<svg");
});

test("nothing is taken while a field is refused", async ({ page, open }) => {
  await open("view=jump");
  const dialog = await share(page);
  const box = dialog.getByRole("textbox", { name: "Y to" });
  await page.evaluate(() => navigator.clipboard.writeText("as it was"));
  await box.fill("abc");
  await press(dialog, "Copy link");
  await expect(dialog.locator(".share-status")).toHaveText('Nothing was taken. Mend or clear "Y to" first.');
  await expect(box).toBeFocused();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("as it was");
  await box.fill("");
  await press(dialog, "Copy link");
  await expect(dialog.locator(".share-status")).toHaveText("Copied the link.");
});

test("a series that is added after a column was unticked gets its own", async ({ page, open }) => {
  await open("view=reach&fps=60,125&by_ledge=1");
  const dialog = await share(page);
  await dialog.getByRole("checkbox", { name: "Technique" }).uncheck();
  await press(dialog, "Close");
  await press(page, "Add a series");
  await expect(page.locator('details.table th[title="widest_gap_3"]')).toContainText("333 fps");
});

test("another view's setting is noted even at its default, but not when a tab carries it", async ({
  page,
  open,
  site,
}) => {
  const [link, note] = ["view=reach&ledge=280&gap=64&weapon=rocket", "weapon has no effect on this view."];
  await page.goto(`${site.url}embed.html?${link}`);
  await expect(page.locator(".notes")).toContainText(note);
  await open(link);
  await expect(page.locator(".notes")).toContainText(note);
  const dialog = await share(page);
  await expect(dialog.locator(".notes")).toContainText(note);
  await press(dialog, "Close");
  await page.locator("#groups a").first().click();
  await expect(page.locator(".notes")).not.toContainText("no effect");
  expect(await query(page)).toBe("?view=jump");
});
