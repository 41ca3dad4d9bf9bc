// Choosing a game, a starting point and a client.

import { column, expect, press, query, sentence, settled, test } from "../support/page.js";

const choose = async (page, label, option) => {
  await page.getByLabel(label, { exact: true }).selectOption({ label: option });
  await settled(page);
};

test("the game picker groups the families, and the figure says how its game was checked", async ({ page, open }) => {
  await open("view=jump");
  await expect(page.getByText("Movement: bit for bit with the original code")).toBeVisible();
  const wolfenstein = page.locator('select[name="game"] optgroup[label="Wolfenstein"] option');
  await expect(wolfenstein).toHaveText(["Enemy Territory", "ET: Legacy", "RTCW"]);
  await choose(page, "Game", "Quake Live");
  await expect(sentence(page)).toContainText("69-unit ledge");
  await expect(page.getByText("within 0.01 of real demos, not bit for bit")).toBeVisible();
});

test("a starting point replaces the rules, and is shown for as long as it holds", async ({ page, open }) => {
  await open("view=jump&gravity=400");
  await choose(page, "Start from", "Fixed framerate 91Hz");
  expect(await query(page)).toBe("?view=jump&game=openarena&snap=nearest&pmove_fixed=1");
  await expect(page.getByLabel("Start from")).toHaveValue("Fixed framerate 91Hz");
  await choose(page, "Rounding", "No rounding");
  await expect(page.getByLabel("Start from")).toHaveValue("");
});

test("only a game's own clients are offered, and one that is left behind can be dropped", async ({ page, open }) => {
  await open("view=jump&game=quake2&fps=120");
  await expect(page.locator('select[name="client"] option')).toHaveText([
    "The original",
    "Q2PRO",
    "Yamagi",
    "Yamagi (sync)",
  ]);
  await choose(page, "Client", "Q2PRO");
  expect(await column(page, "step_ms")).toEqual(["8"]);
  await choose(page, "Game", "Quake");
  await expect(sentence(page)).toContainText("q2pro doesn't run Quake");
  await press(page, "Leave it out");
  expect(await query(page)).toBe("?view=jump&game=quake&fps=120");
});
