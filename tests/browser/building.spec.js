// A mapper builds jumps by the page alone.

import {
  addressOf,
  column,
  details,
  downloaded,
  expect,
  openMoreSettings,
  press,
  sentence,
  settled,
  test,
  type,
} from "../support/page.js";
import { cli } from "../support/tools.js";

const CAPS = "fps=60,85,125,250,333";

async function expectProof(page) {
  const { bytes } = await downloaded(page, page.getByRole("button", { name: /^Download the recording/ }));
  expect(`${bytes}`).toBe(cli("record", (await addressOf(page)).href));
  const recording = JSON.parse(bytes);
  expect(recording.states.at(-1)[6]).toBe(1);
  return recording;
}

test("a gap that needs strafing at every common cap is built, and proved", async ({ page, open }) => {
  await open(`view=reach&${CAPS}`);
  const [, tooWide] = (await details(page).textContent()).match(/none makes (\d+) units/);
  await type(page, "Gap", tooWide);
  await expect(sentence(page)).toContainText("it needs strafing");
  await openMoreSettings(page);
  await page.getByRole("combobox", { name: "Technique" }).selectOption("textbook");
  await expect(sentence(page)).toContainText(/^Yes: .*strafing/);
  await settled(page);
  expect(await column(page, "reachable")).toEqual(Array(5).fill("yes"));
  await expectProof(page);
});

test("a pad is aimed at a platform of 192 units, and proved", async ({ page, open }) => {
  await open(`view=pad&${CAPS}`);
  await openMoreSettings(page);
  await type(page, "Land at", "384");
  await expect(sentence(page)).toContainText("to centre the floor that they need on 384, make the target distance 169");
  const floor = "A floor from 286 to 482, 196 units long, catches them all";
  await expect(details(page)).toContainText(floor);
  await page.getByText("Use the target distance 169").click();
  await expect(sentence(page)).not.toContainText("to centre");
  await expect(details(page)).toContainText(floor);
  await settled(page);
  expect((await expectProof(page)).pads[0].target).toEqual([169, 0, 256]);
});

test("the proof on offer lands, and is for the gap that was just typed", async ({ page, open }) => {
  await open("view=reach&fps=60,333");
  await type(page, "Gap", "300");
  await settled(page);
  await expect(page.getByRole("button", { name: "Download the recording of 60 fps, which misses" })).toBeVisible();
  await page.getByRole("textbox", { name: "Gap", exact: true }).fill("304");
  const proof = page.getByRole("button", { name: "Download the proof that 333 fps makes it" });
  const { about, states } = JSON.parse((await downloaded(page, proof)).bytes);
  expect(about).toContain("gap=304");
  expect(states.at(-1)[6]).toBe(1);

  await open("view=reach&by_ledge=1");
  await expect(page.getByRole("button", { name: "Download the recording at a gap of 256" })).toBeVisible();
});

test("a pad's target is dragged", async ({ page, open }) => {
  await open("view=pad");
  const { x, y, width, height } = await page.getByRole("button", { name: /^Change target/ }).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 100, y + 60, { steps: 5 });
  await page.mouse.up();
  await settled(page);
  expect((await addressOf(page)).search).toMatch(/target_x=1\d\d&target_z=\d+$/);
  expect(Number((await column(page, "distance"))[0])).toBeLessThan(450);
});

test("the inspector shows the blast after the step that it follows", async ({ page, open }) => {
  await open("view=rocket&step=6");
  await expect(page.locator(".stages")).not.toContainText("Blast");
  await press(page, "Next step");
  await expect(page.locator(".stages")).toContainText("Blast");
});

test("the greedy run is shown while the perfect one is sought, and a change cancels the search", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}?view=hops&hops=50&fps=333&pilot=optimal`);
  await expect(sentence(page)).toContainText("stands in until the perfect run is found");
  await expect(page.locator("progress")).toBeVisible();
  await type(page, "Hops", "1");
  await expect(sentence(page)).toContainText("the best found, not proved the best");
  expect(await column(page, "hop")).toEqual(["1"]);
});
