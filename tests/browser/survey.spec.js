import { writeFileSync } from "node:fs";
import { bspOf, HAS_MAPS, MAPS_NEEDED } from "../support/maps.js";
import {
  chartOf,
  column,
  downloaded,
  dropFromDisk,
  expect,
  press,
  query,
  sentence,
  settled,
  test,
} from "../support/page.js";
import { cli, needs } from "../support/tools.js";

test("a survey's top jump opens as a leap that 60 fps fails, and its proof replays", async ({ page, open }, info) => {
  await open("view=survey");
  await expect(sentence(page)).toContainText("a ledge of 64 to the red armour");
  await page.getByRole("link", { name: "Watch" }).first().click();
  await expect(sentence(page)).toContainText("this 64-unit climb");
  await settled(page);
  expect(await column(page, "reachable")).toEqual(["no", "yes", "yes"]);

  await page.getByRole("radio", { name: "125 fps" }).check();
  await press(page, "Inspect");
  const { bytes } = await downloaded(page, page.getByRole("button", { name: /Recording/i }).first());
  writeFileSync(info.outputPath("proof.json"), bytes);
  expect(cli("replay", info.outputPath("proof.json"), "--check")).toContain("matches");
});

test("a star on the map opens its jump, and Back returns to the survey", async ({ page, open }) => {
  const link = "view=survey&fps=60,125,333";
  const [{ to_x, to_y, to_z }] = JSON.parse(cli("table", link, "--format", "json"));
  await open(`${link}&turn=0&tilt=90&span=1000&centre=${to_x}:${to_y}:0`);
  await chartOf(page).click();
  await expect.poll(() => query(page)).toContain(`&to=${to_x}:${to_y}:${to_z}`);
  await page.goBack();
  await expect(sentence(page)).toContainText("5 jumps in hangtime depend on the frame rate");
});

test.describe(() => {
  needs(test, HAS_MAPS, MAPS_NEEDED);

  test("a long survey shows jumps as it goes, and keeps them when it is stopped", async ({ page, open }) => {
    await open("view=map");
    await dropFromDisk(page, bspOf("oacmpdm10"));
    await expect(sentence(page)).toContainText("oacmpdm10");
    await page.getByRole("link", { name: "Survey", exact: true }).click();
    await expect(sentence(page)).toContainText("on the frame rate so far");
    await press(page, "Stop");
    await settled(page);
    await expect(sentence(page)).toContainText("on the frame rate so far");
    await expect(page.getByRole("link", { name: "Watch" }).first()).toBeVisible();

    await press(page, "Stopped: start again");
    await expect(page.locator(".figure")).toHaveAttribute("aria-busy", "true");
  });
});
