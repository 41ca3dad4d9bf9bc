// No control loses or changes the reader's work.

import {
  chartOf,
  downloaded,
  dragAcross,
  entries,
  expect,
  INK,
  openMoreSettings,
  press,
  query,
  reachOf,
  removeSeries,
  settled,
  test,
  type,
} from "../support/page.js";

const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();
const slider = (page, name) => page.getByRole("slider", { name });
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const series = (page, name) => page.getByRole("radio", { name });
const expectQuery = (page, link) => expect.poll(() => query(page)).toBe(`?${link}`);

test("a view that has no use for a setting keeps it for the next, even through a reload", async ({ page, open }) => {
  await open("view=reach&fps=76,144&gap=300&theme=dark");
  await tab(page, "Jump");
  await tab(page, "Best frame rate");
  await expectQuery(page, "view=sweep&rows=bands&theme=dark");
  await page.reload();
  await openMoreSettings(page);
  await type(page, "Gravity", "700");
  await tab(page, "Level design");
  await expectQuery(page, "view=reach&fps=76,144&gap=300&gravity=700&theme=dark");
  await tab(page, "A 64-unit ledge");
  await expectQuery(page, "view=reach&fps=60,125,333&gap=128&ledge=64&theme=dark");
});

test("a round trip through the tabs returns the same series, less any removed on the way", async ({ page, open }) => {
  await open("view=reach&gap=200,300");
  for (const name of ["Jump", "Strafe", "Run", "Level design"]) await tab(page, name);
  await expectQuery(page, "view=reach&gap=200,300");

  await open("view=reach&fps=60,125&gap=200,300&title=Mine");
  await tab(page, "Reach");
  await expectQuery(page, "view=reach&fps=60,125&gap=200,300&title=Mine");
  await tab(page, "Jump");
  await removeSeries(page, "60 fps");
  await tab(page, "Level design");
  await expectQuery(page, "view=reach&gap=300");
});

test("a view opens on the settings that it is about, and on those that its link has chosen", async ({ page, open }) => {
  const shown = page.locator(".settings .field label:visible");
  await open("");
  await expect(shown).toHaveText(["Game", "Frame rate"]);
  await expect(page.locator(".scope:visible")).toHaveText(["this one"]);
  await tab(page, "Level design");
  await expect(shown).toHaveText(["Game", "Frame rate", "Gap", "Ledge", "Technique"]);
  await open("view=reach&gravity=700");
  await expect(shown).toHaveText(["Game", "Frame rate", "Gap", "Ledge", "Technique", "Gravity"]);
});

test("Aim opens at a speed where aim matters, and keeps that to itself", async ({ page, open }) => {
  await open("view=jump&fps=333");
  await tab(page, "Strafe");
  await expectQuery(page, "view=angle&fps=333&cm_per_turn=30&start_speed=500");
  for (const name of ["Strafing", "Hops"]) await tab(page, name);
  await expectQuery(page, "view=hops&fps=333");
});

test("a misspelt name outlasts other edits, until it is mended", async ({ page, open }) => {
  await open("view=jump&gravty=600");
  await type(page, "Frame rate", "1,000");
  await expectQuery(page, "view=jump&fps=1000&gravty=600");
  await press(page, "Use gravity=600");
  await expectQuery(page, "view=jump&fps=1000&gravity=600");
});

test("the corner moves only its own series, and only when it is dragged", async ({ page, open }) => {
  await open("view=reach&gap=200.5,260&ledge=0,32");
  const grip = page.getByRole("button", { name: "Change gap and ledge" });
  const before = await entries(page);
  await grip.click();
  expect([await query(page), await entries(page)]).toEqual(["?view=reach&gap=200.5,260&ledge=0,32", before]);

  await series(page, "gap 260").check();
  await dragAcross(page, grip, [0.5, 0.5], [-1, 0.5]);
  expect(await query(page)).toMatch(/gap=200\.5,2[0-5]\d&ledge=0,32$/);
  expect(await entries(page)).toBe(before + 1);
  for (let count = 0; count < 12; count++) await grip.press("ArrowDown");
  expect(await query(page)).toMatch(/&ledge=0,20$/);
});

test("a corner that passes another series' doesn't take it along", async ({ page, open }) => {
  await open("view=reach&gap=200,202&ledge=0,1");
  const grip = page.getByRole("button", { name: "Change gap and ledge" });
  for (const key of ["Right", "Right", "Up", "Right", "Up"]) await grip.press(`Arrow${key}`);
  await expectQuery(page, "view=reach&gap=203,202&ledge=2,1");
});

test("series that meet at one gap keep their list and their names", async ({ page, open }) => {
  await open("view=reach&gap=250,251");
  const grip = page.getByRole("button", { name: "Change gap and ledge" });
  await grip.press("ArrowRight");
  await expectQuery(page, "view=reach&gap=251,251");
  await expect(series(page, "gap 251 (2)")).toBeVisible();
  await grip.press("ArrowRight");
  await expectQuery(page, "view=reach&gap=252,251");
});

test("an edit that takes a chosen column out of the table keeps the others, in one step back", async ({
  page,
  open,
}) => {
  const link = "view=reach&fps=60,125&by_ledge=1&columns=ledge,widest_gap_1,widest_gap_2";
  await open(link);
  await removeSeries(page, "125 fps");
  await expectQuery(page, "view=reach&fps=60&by_ledge=1&columns=ledge,widest_gap_1");
  await expect(page.locator("details.table th")).toHaveCount(2);
  await page.goBack();
  await expectQuery(page, link);
  await expect(page.locator("details.table th")).toHaveCount(3);

  await page.getByRole("checkbox", { name: "Table of gaps by ledge" }).uncheck();
  await expectQuery(page, "view=reach&fps=60,125");
});

test("a slider for all the series stays so, though one game lacks its rule", async ({ page, open }) => {
  await open("view=jump&game=quake,quake3,trepidation");
  await openMoreSettings(page);
  await slider(page, "Jump velocity").scrollIntoViewIfNeeded();
  await dragAcross(page, slider(page, "Jump velocity"), [0.35, 0.5], [0.8, 0.5]);
  expect(await query(page)).toMatch(/&jump_velocity=\d+$/);
  await expect(page.getByRole("button", { name: "all: set Jump velocity" })).toBeVisible();
});

test("lifting one game's limit leaves the other series and the step alone", async ({ page, open }) => {
  await open("view=jump&game=quake3,quake&fps=144&step=3");
  await page.getByRole("button", { name: "Lift the limit" }).click();
  await expectQuery(page, "view=jump&game=quake3,quake&fps=144&clock=default,display&step=3");
});

test("a double click removes one series", async ({ page, open }) => {
  await open("view=jump&fps=60,125,333");
  await page.getByRole("button", { name: "Remove 60 fps" }).dblclick();
  await expectQuery(page, "view=jump&fps=125,333");
});

test("the sidebar and the inspector have one series, and a step that it has", async ({ page, open }) => {
  await open("view=jump&fps=60,125");
  const inspected = page.getByRole("combobox", { name: "Series to inspect" });
  await series(page, "125 fps").check();
  await press(page, "Inspect");
  await expect(inspected).toHaveValue("2");
  await press(page, "Last step");
  await expectQuery(page, "view=jump&fps=60,125&focus=2&step=90");
  await series(page, "60 fps").check();
  await expect(page.locator(".count")).toHaveText("step 42 of 42");
  await inspected.selectOption("2");
  await expect(series(page, "125 fps")).toBeChecked();
});

test("the recording on offer is the one that proves the yes", async ({ page, open }) => {
  await open("view=reach&fps=60,125&gap=272");
  await expect(series(page, "125 fps")).toBeChecked();
  const save = page.getByRole("button", { name: "Download the recording" });
  expect(JSON.parse((await downloaded(page, save)).bytes).states.at(-1)[6]).toBe(1);
  await series(page, "60 fps").check();
  await expect(save).toHaveText("Download the recording of 60 fps, which misses");
});

test("every press of an arrow key counts, and a held key makes one entry", async ({ page, open }) => {
  await open("view=jump");
  const before = await entries(page);
  await openMoreSettings(page);
  await slider(page, "Gravity").focus();
  for (let count = 0; count < 250; count++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  await expectQuery(page, "view=jump&gravity=1050");
  expect(await entries(page)).toBe(before + 1);
  // More than a browser lets a page write to its history.
  for (let count = 0; count < 240; count++) await page.keyboard.press("ArrowLeft");
  await expectQuery(page, "view=jump&gravity=810");
});

test("a field's error and a slider's stretch last only as long as their cause", async ({ page, open }) => {
  await open("view=jump&clock=display");
  await type(page, "Frame rate", "0");
  await expect(box(page, "Frame rate")).toHaveAttribute("aria-invalid", "true");
  await page.getByRole("combobox", { name: "Clock" }).selectOption("cap");
  await expect(box(page, "Frame rate")).toHaveAttribute("aria-invalid", "false");

  await type(page, "Frame rate", "900");
  await expect(slider(page, "Frame rate")).toHaveAttribute("max", "900");
  await press(page, "Reset Frame rate");
  await expect(slider(page, "Frame rate")).toHaveAttribute("max", "500");
});

for (const link of [
  "gain&min=323&max=337",
  "sweep&min=1&max=15",
  "angle&min=110&max=120&panel=gain",
  "jump&against=time",
]) {
  test(`the narrowest drags on ${link} draw, and can be reset`, async ({ page, open }) => {
    await open(`view=${link}`);
    for (let count = 0; count < 5; count++) {
      await dragAcross(page, chartOf(page), [0.7, 0.3], [0.712, 0.3]);
      await settled(page);
      const { left, right } = await reachOf(chartOf(page), INK.light[0]);
      expect(right - left, `the curve crosses ${await query(page)}`).toBeGreaterThan(0.5);
    }
    await press(page, "Reset zoom");
    await expectQuery(page, `view=${link.replace(/&(min|max)=\d+/g, "")}`);
  });
}
