import { test as base, expect } from "@playwright/test";
import { serveFolder, serveHostPage } from "./server.js";
import { DIST } from "./tools.js";

export { expect };

/** The colours of the first three series. */
export const INK = { light: ["#0b62c4", "#c74a08", "#007a5e"], dark: ["#62b0ff", "#ff9a5c", "#41d3a5"] };

const PAD_INK = { light: ["#0d7d55"], dark: ["#45c992"] };

/** The colours to look for in a link's chart. A map with no leap in it has no bold line, but has its pad. */
export const inksOf = (link) => (/view=(map|leap|survey)/.test(link) && !link.includes("&to=") ? PAD_INK : INK);

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serveFolder(DIST);
    await use(site);
    site.close();
  },

  // Any uncaught error, alert or breach of the content policy fails the test.
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => dialog.dismiss() && faults.push("a dialog opened"));
    page.on(
      "console",
      (message) =>
        /Content Security Policy/.test(message.text()) &&
        !/worker/i.test(message.text()) &&
        faults.push(message.text()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Opens the explorer on a link, and waits for its answer. */
  open: async ({ page, site }, use) => {
    await use(async (link) => {
      await page.goto(`${site.url}${link && "?"}${link}`);
      await settled(page);
    });
  },

  /** Opens a page of another origin that has this body and the element's script. */
  host: async ({ page, site }, use) => {
    let server;
    await use(async (body, headers) => {
      server?.close();
      server = await serveHostPage(
        `<script type="module" src="${site.url}hangtime-chart.js"></script>${body}`,
        headers,
      );
      await page.goto(server.origin);
    });
    server?.close();
  },
});

export function settled(scope) {
  return expect(scope.locator(".figure")).toHaveAttribute("aria-busy", "false");
}

/** Asked of the page itself, since Playwright's own copy can lag behind the history. */
export const addressOf = async (page) => new URL(await page.evaluate(() => location.href));

export const chartOf = (scope) => scope.locator(".figure > .plot > [role=img]");

/** Runs in the page: the theme in which a canvas has the first series' colour, or null if it has none. */
export function themeDrawn(canvas, inks) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width || 1, canvas.height || 1);
  const pixels = new Uint32Array(data.buffer);
  const asPixel = (colour) => Number(`0xff${colour.slice(5)}${colour.slice(3, 5)}${colour.slice(1, 3)}`);
  return Object.keys(inks).find((theme) => pixels.includes(asPixel(inks[theme][0]))) ?? null;
}

/** Waits until a chart is drawn in a theme. */
export function expectDrawn(canvas, theme = "light") {
  const url = canvas.page().url();
  return expect.poll(() => canvas.evaluate(themeDrawn, inksOf(url)), url).toBe(theme);
}

/** How far a colour reaches to the left and the right of a canvas, as shares of its width. */
export function reachOf(canvas, colour) {
  return canvas.evaluate((canvas, colour) => {
    const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [left, right] = [1, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue)) >= 24)
        continue;
      const x = ((at / 4) % width) / width;
      [left, right] = [Math.min(left, x), Math.max(right, x)];
    }
    return { left, right };
  }, colour);
}

/** Takes an open explorer to another link, as Back does. It costs a fraction of loading the page. */
export async function travel(page, link) {
  await page.evaluate((link) => {
    history.pushState(null, "", `?${link}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }, link);
  await settled(page);
}

/** A column of the table on show, by its name for programs. */
export function column(scope, name) {
  return scope.locator("details.table table").evaluate((table, name) => {
    const index = [...table.rows[0].cells].findIndex((cell) => cell.title === name);
    return [...table.tBodies[0].rows].map((row) => row.cells[index].textContent);
  }, name);
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return {
    name: download.suggestedFilename(),
    bytes: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}

export const query = async (page) => (await addressOf(page)).search;

export const entries = (page) => page.evaluate(() => history.length);

export const sentence = (scope) => scope.locator(".sentence");

export const details = (scope) => scope.locator(".details");

export const openMoreSettings = (page) => page.getByText("More settings").click();

export async function removeSeries(page, name) {
  await page.getByRole("radio", { name }).check();
  await press(page, `Remove ${name}`);
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

export async function type(scope, label, text) {
  const box = scope.getByRole("textbox", { name: label, exact: true });
  await box.fill(text);
  await box.press("Enter");
}

/** Drags from one point of an element to another, each given as shares of its width and height. */
export async function dragAcross(page, element, from, to) {
  const { x, y, width, height } = await element.boundingBox();
  await page.mouse.move(x + width * from[0], y + height * from[1]);
  await page.mouse.down();
  await page.mouse.move(x + width * to[0], y + height * to[1], { steps: 6 });
  await page.mouse.up();
}

export async function dropFile(page, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "run.json"));
    return transfer;
  }, text);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Drops files or folders as the desktop does, which a script's own event can't. */
export async function dropFromDisk(page, ...files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 99,
      y: 99,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}
