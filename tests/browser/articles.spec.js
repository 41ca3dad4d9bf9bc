// A picture at its size, its caption and its formulas.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { downloaded, expect, press, query, settled, test, type } from "../support/page.js";
import { DIST } from "../support/tools.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Share lays a picture out for its size, and a bare plot gives the author's title back", async ({ page, open }) => {
  await open("view=jump&title=Mine");
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  const article = dialog.getByRole("textbox", { name: "Article preview" });
  await dialog.getByRole("radio", { name: "Thumbnail" }).check();
  await dialog.getByRole("checkbox", { name: "Bare plot" }).check();
  await expect.poll(() => query(page)).toBe("?view=jump&title=none&subtitle=none&width=300");

  const png = await downloaded(page, dialog.getByRole("button", { name: "Download PNG" }));
  expect(png.bytes.readUInt32BE(16)).toBe(600);
  expect((await dialog.locator(".share-image canvas").boundingBox()).width).toBeLessThanOrEqual(302);
  const gif = await downloaded(page, dialog.getByRole("button", { name: "Download GIF" }));
  expect(gif.bytes.readUInt16LE(6)).toBe(300);
  expect(await article.inputValue()).toContain(`[[File:${png.name}|thumb|300px|`);

  await dialog.getByRole("textbox", { name: "Caption" }).focus();
  await expect(dialog.getByRole("textbox", { name: "Caption" })).toHaveValue(
    "The arc of a jump in Quake III at 125 fps.",
  );
  await type(dialog, "Caption", "A jump.");
  await expect(article).toHaveValue(new RegExp(`File:${png.name}.*\\|A jump\\. Source: `));

  await dialog.getByRole("checkbox", { name: "Bare plot" }).uncheck();
  await dialog.getByRole("radio", { name: "Wide" }).check();
  await expect.poll(() => query(page)).toBe("?view=jump&title=Mine&caption=A%20jump%2E");
});

test("no example's picture has text beyond its edge, at the least width", async ({ page, site }) => {
  const pages = readdirSync(join(DIST, "examples")).filter((name) => /(?<!index)\.html$/.test(name));
  const linkIn = (name) => readFileSync(join(DIST, "examples", name), "utf8").match(/primary" href="..\/\?(.*?)"/)[1];
  const links = pages.map(linkIn).filter((link) => !link.includes("optimal"));
  await page.goto(`${site.url}manual/`);
  const cut = await page.evaluate(async (links) => {
    const hangtime = await (await import("../hangtime.js")).load();
    return links.flatMap((link) => {
      document.body.innerHTML = hangtime.computeFigure(`${link}&width=240`).svg();
      const picture = document.querySelector("svg").getBoundingClientRect();
      const isCut = ({ left, right }) => left < picture.left - 1 || right > picture.left + 241;
      const texts = [...document.querySelectorAll("text")].filter((text) => isCut(text.getBoundingClientRect()));
      return texts.map((text) => `${link}: ${text.textContent.trim()}`);
    });
  }, links);
  expect(links.length).toBeGreaterThan(60);
  expect(cut).toEqual([]);
});

test("a formula is beside its figure as MathML, follows the settings, and copies", async ({ page, open }) => {
  await open("view=gain&panel=gain&min=300&max=400");
  const formulas = page.locator(".formulas");
  await expect(formulas.locator("math msqrt")).toBeVisible();
  await expect(formulas).toContainText("p = 2.56 units/s");
  await type(page, "Frame rate", "250");
  await expect(formulas).toContainText("p = 1.28 units/s");
  await press(formulas, "Copy as <math>");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toMatch(/^:<math>G = \\frac/);
  await press(page, "Share");
  await expect(page.getByRole("textbox", { name: "Formula preview" })).toHaveValue(await clipboard());
  await press(page, "Close");

  await page.getByRole("link", { name: "Run", exact: true }).click();
  await settled(page);
  await expect(formulas).toBeHidden();
});

test("the guide has its formulas without JavaScript", async ({ request, site }) => {
  expect(await (await request.get(`${site.url}guide/why-strafing.html`)).text()).toContain("<msqrt>");
});
