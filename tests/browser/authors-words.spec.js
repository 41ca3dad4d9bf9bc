// An author's words are shown only with the settings that they were written for.

import { column, expect, openMoreSettings, press, query, sentence, settled, test, type } from "../support/page.js";

const WORDS = "label=Slow,Fast&title=Why%20125%20fps%20wins&subtitle=Fast%20goes%20higher";
const LINK = `view=jump&fps=60,125&${WORDS}`;
const expectNames = (scope, names) => expect.poll(() => column(scope, "series")).toEqual(names);

test("an embed withholds the words that a slider has made false, until it is put back", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?${LINK}&sliders=fps,gravity`);
  await settled(page);
  await page.getByText("Table", { exact: true }).click();
  const title = page.locator(".title");

  await page.getByRole("slider", { name: "Frame rate 1" }).fill("76");
  await expectNames(page, ["76 fps", "Fast"]);
  await expect(sentence(page)).toContainText("In Quake III");
  await expect(title).toHaveText("Why 125 fps wins");
  await page.getByRole("slider", { name: "Frame rate 2" }).fill("43");
  await expectNames(page, ["76 fps", "43 fps"]);
  await expect(title).toHaveText("How high does a jump go?");
  await expect(page.getByRole("link", { name: "Explore" })).toHaveAttribute("href", /\?view=jump&fps=76,43$/);

  for (const name of ["Reset Frame rate 1", "Reset Frame rate 2"]) await press(page, name);
  await expectNames(page, ["Slow", "Fast"]);
  await expect(sentence(page)).toHaveText("Fast goes higher");
  await expect(title).toHaveText("Why 125 fps wins");

  await type(page, "Gravity", "400");
  await expectNames(page, ["60 fps", "125 fps"]);
  await press(page, "Start again");
  await expectNames(page, ["Slow", "Fast"]);
});

test("an embed keeps its words through a step, and stays without a subtitle if it has none", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?${LINK}&inspector=1`);
  await press(page, "Inspect");
  await press(page, "Last step");
  await expect(page.locator(".count")).toHaveText("step 42 of 42");
  await expect(sentence(page)).toHaveText("Fast goes higher");

  await page.goto(`${site.url}embed.html?view=jump&subtitle=none&sliders=gravity`);
  await type(page, "Gravity", "400");
  await expect(page.getByRole("link", { name: "Explore" })).toHaveAttribute("href", /gravity=400&subtitle=none$/);
});

test("the explorer withholds them too, and offers them back", async ({ page, open }) => {
  await open(LINK);
  await openMoreSettings(page);
  await type(page, "Gravity", "400");
  expect(await query(page)).toBe("?view=jump&fps=60,125&gravity=400&title=Why%20125%20fps%20wins");
  await expect(page.getByText("are left out: the subtitle and series' names")).toBeVisible();
  await press(page, "Put them back");
  await type(page, "Gravity", "500");
  expect(await query(page)).toBe(`?view=jump&fps=60,125&gravity=500&${WORDS}`);
  await expect(page.getByText("are left out")).toBeHidden();
});

test("a name goes with its series to another view, and when another is removed", async ({ page, open }) => {
  await open(LINK);
  await press(page, "Remove Slow");
  expect(await query(page)).toBe("?view=jump&label=Fast&title=Why%20125%20fps%20wins");
  await page.getByRole("link", { name: "Strafe", exact: true }).click();
  await page.getByRole("link", { name: "Run", exact: true }).click();
  expect(await query(page)).toBe("?view=run&label=Fast");
  await type(page, "Frame rate", "60");
  expect(await query(page)).toBe("?view=run&fps=60");
});

test("words that the reader has typed are left alone, and so are those of a misspelt link", async ({ page, open }) => {
  await open("view=jump&subtitle=Theirs&gravty=600");
  await press(page, "Use gravity=600");
  expect(await query(page)).toBe("?view=jump&gravity=600&subtitle=Theirs");
  await page.getByText("Figure", { exact: true }).click();
  await type(page, "Subtitle", "Mine");
  await openMoreSettings(page);
  await type(page, "Gravity", "400");
  expect(await query(page)).toBe("?view=jump&gravity=400&subtitle=Mine");
});
