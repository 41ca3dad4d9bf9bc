import { chartOf, expect, expectDrawn, press, query, sentence, settled, test } from "../support/page.js";

test("Games compares them all, and the reader picks the games and the bars", async ({ page, open }) => {
  await open("view=jump&game=cpm&fps=333");
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await settled(page);
  await expectDrawn(chartOf(page));
  await expect(page.locator(".table tbody tr")).toHaveCount(13);
  await expect(page.getByText("More settings")).toBeHidden();

  await press(page, "Untick all");
  await page.getByRole("checkbox", { name: "Quake II", exact: true }).check();
  await expect(page.getByRole("checkbox", { name: "Quake II", exact: true })).toBeDisabled();
  await page.getByRole("checkbox", { name: "QuakeWorld" }).check();
  await page.getByRole("combobox", { name: "Bars show" }).selectOption("air_accelerate");
  await expect(sentence(page)).toHaveText("Air acceleration is 10 in QuakeWorld; 1 in Quake II.");
  await expect.poll(() => query(page)).toBe("?view=compare&games=quakeworld,quake2&bars=air_accelerate");

  const source = page.getByRole("link", { name: "pmove.c:657" });
  await expect(source).toHaveAttribute("href", /id-Software\/Quake-2\/blob\/\w{40}\/qcommon\/pmove.c#L657$/);
  await expect(source).toHaveAttribute("title", /A bare 1/);

  await page.getByRole("link", { name: "Jump", exact: true }).click();
  await expect.poll(() => query(page)).toBe("?view=jump&game=cpm&fps=333");
});

test("the notes on a table's values can be read without hovering", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("view=compare&games=quake2,cpm");
  const notes = [page.getByText("A bare 1, used while"), page.getByText("13,961 of 13,994 steps")];
  for (const note of notes) await expect(note).toBeHidden();
  const showNotes = page.getByRole("checkbox", { name: "Show the notes on each value" });
  const heading = page.locator("th[title=air_accelerate]");
  await heading.evaluate((cell) => cell.scrollIntoView({ inline: "center" }));
  await showNotes.check();
  for (const note of notes) await expect(note).toBeVisible();
  await expect(heading).toBeInViewport({ ratio: 0.5 });

  await open("view=jump");
  await expect(page.locator(".table tbody tr").first()).toBeVisible();
  await expect(showNotes).toBeHidden();
});
