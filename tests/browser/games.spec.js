// Choosing a game, a starting point and a client.

import {
  column,
  details,
  expect,
  openMoreSettings,
  press,
  query,
  sentence,
  settled,
  test,
  type,
} from "../support/page.js";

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
  await expect(details(page)).toContainText("a ledge of 69 units");
  await expect(page.getByText("within 0.01 of real demos, not bit for bit")).toBeVisible();
});

test("a view that doesn't apply says so once, with no empty chart", async ({ page, open }) => {
  await open("view=pad&game=quake");
  await expect(sentence(page)).toContainText("Quake");
  for (const part of [".figure > .plot", ".bar", "details.table", ".notes li", ".why", ".checked"])
    await expect(page.locator(part)).toBeHidden();
});

test("Why follows the game", async ({ page, open }) => {
  await open("view=angle");
  await expect(page.locator("#why")).toContainText("snap zones");
  await choose(page, "Game", "QuakeWorld");
  await expect(page.locator("#why")).not.toContainText("snap zones");
});

test("a starting point replaces the rules, and is shown for as long as it holds", async ({ page, open }) => {
  await open("view=jump&gravity=400");
  await openMoreSettings(page);
  await choose(page, "Start from", "Fixed framerate 91Hz");
  expect(await query(page)).toBe("?view=jump&game=openarena&snap=nearest&pmove_fixed=1");
  await expect(page.getByLabel("Start from")).toHaveValue("Fixed framerate 91Hz");
  await choose(page, "Rounding", "No rounding");
  await expect(page.getByLabel("Start from")).toHaveValue("");
});

test("only a game's own clients are offered, and one that a link names in vain can be dropped", async ({
  page,
  open,
}) => {
  await open("view=jump&game=quake2&fps=120");
  await openMoreSettings(page);
  await expect(page.locator('select[name="client"] option')).toHaveText([
    "The original",
    "Q2PRO",
    "Yamagi",
    "Yamagi (sync)",
  ]);
  await choose(page, "Client", "Q2PRO");
  expect(await column(page, "step_ms")).toEqual(["8"]);
  await open("view=jump&game=quake&fps=120&client=q2pro");
  await expect(sentence(page)).toContainText("ignoring client=q2pro");
  await press(page, "Leave it out");
  expect(await query(page)).toBe("?view=jump&game=quake&fps=120");
});

for (const [from, game, to] of [
  ["game=cpm&pmove_fixed=1&pmove_msec=11&air_control=100", "Quake", "game=quake"],
  ["game=quake2&fps=120&client=q2pro", "Quake", "game=quake&fps=120"],
  ["clock=live&snapshot_ms=25&gravity=700", "QuakeWorld", "game=quakeworld&gravity=700"],
  ["game=quake2,cpm&client=q2pro,cnq3", "Quake", "game=quake,cpm&client=default,cnq3"],
]) {
  test(`changing the game of ${from} leaves nothing behind, and changing back loses nothing`, async ({
    page,
    open,
  }) => {
    await open(`view=jump&${from}`);
    const picker = page.getByLabel("Game", { exact: true });
    const first = await picker.inputValue();
    await choose(page, "Game", game);
    expect(await query(page)).toBe(`?view=jump&${to}`);
    await expect(page.locator(".figure")).not.toContainText(/not apply|doesn't run/);
    await picker.selectOption(first);
    expect(await query(page)).toBe(`?view=jump&${from}`);
  });
}

test("a starting point doesn't bring back what a change of game took out", async ({ page, open }) => {
  await open("view=jump&pmove_fixed=1");
  await choose(page, "Game", "Quake");
  await openMoreSettings(page);
  await choose(page, "Start from", "Accurate");
  expect(await query(page)).toBe("?view=jump&game=openarena");
});

test("any setting that loses its control leaves the link, until it has one again", async ({ page, open }) => {
  await open("view=hops&pilot=turn&turn_rate=45");
  await choose(page, "Technique", "Textbook angle");
  await type(page, "Hops", "3");
  expect(await query(page)).toBe("?view=hops&hops=3");
  await choose(page, "Technique", "Steady turn");
  expect(await query(page)).toBe("?view=hops&pilot=turn&turn_rate=45&hops=3");
});

test("what a link gives in vain outlasts an edit, and has a button that removes it", async ({ page, open }) => {
  await open("view=jump&game=quake&gap=300&pmove_fixed=1");
  await openMoreSettings(page);
  await type(page, "Gravity", "700");
  expect(await query(page)).toBe("?view=jump&game=quake&gap=300&gravity=700&pmove_fixed=1");
  await press(page, "Remove the settings that don't apply");
  expect(await query(page)).toBe("?view=jump&game=quake&gravity=700");
  await expect(page.locator(".figure")).not.toContainText("apply", { useInnerText: true });
});

test("a misspelt link is mended by its offer, and a game is known by its other names", async ({ page, site, open }) => {
  for (const [typed, offer, mended] of [
    ["veiw=hops", "Use view=hops", "view=hops"],
    ["fsp=60,125,333", "Use fps=60,125,333", "view=jump&fps=60,125,333"],
    ["game=quak2", "Use game=quake2", "view=jump&game=quake2"],
  ]) {
    await page.goto(`${site.url}?${typed}`);
    await press(page, offer);
    expect(await query(page)).toBe(`?${mended}`);
  }
  for (const [name, game] of Object.entries({ defrag: "cpm", qlive: "quakelive", qworld: "quakeworld" })) {
    await open(`game=${name}`);
    await expect(page.getByLabel("Game", { exact: true })).toHaveValue(game);
  }
});
