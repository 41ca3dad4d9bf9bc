import {
  chartOf,
  column,
  downloaded,
  dragAcross,
  expect,
  expectDrawn,
  press,
  query,
  sentence,
  settled,
  test,
  type,
} from "../support/page.js";
import { cli, HOSTILE_TITLE } from "../support/tools.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const LINK = "view=jump&fps=60,125&gravity=700";

async function copied(page, section, format) {
  if (format) await page.getByRole("combobox", { name: `${section} format` }).selectOption(format);
  await page.getByRole("button", { name: `Copy ${section.toLowerCase()}` }).click();
  await expect(page.locator(".share-status")).toHaveText(`Copied the ${section.toLowerCase()}.`);
  const preview = await page.getByRole("textbox", { name: `${section} preview` }).inputValue();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(preview);
  return preview;
}

test("every text in the Share panel is previewed, copied, and the same as the command line's", async ({
  page,
  open,
  site,
}) => {
  await open(LINK);
  await page.getByRole("button", { name: "Share" }).click();
  expect(await copied(page, "Link")).toBe(`${site.url}?${LINK}`);
  for (const [headings, formats] of Object.entries({
    names: ["csv", "json"],
    words: ["markdown", "wikitext", "dokuwiki", "html"],
  })) {
    for (const format of formats)
      expect(await copied(page, "Table", format)).toBe(cli("table", LINK, "--format", format, "--headings", headings));
  }
  for (const [section, formats] of Object.entries({
    Article: ["mediawiki", "dokuwiki", "markdown", "html", "bbcode"],
    Citation: ["ref", "citation", "file-page"],
    "Live chart": ["element", "iframe", "template"],
  })) {
    for (const format of formats)
      expect(await copied(page, section, format)).toBe(cli("snippet", page.url(), "--format", format));
  }
});

test("the image downloads as SVG and PNG, and copies", async ({ page, open, site }) => {
  const link = `${LINK}&title=${encodeURIComponent(HOSTILE_TITLE)}`;
  await open(link);
  await page.getByRole("button", { name: "Share" }).click();
  const svg = `${(await downloaded(page, page.getByRole("button", { name: "Download SVG" }))).bytes}`;
  expect(svg).toBe(cli("chart", link, "-o", "-", "--site", site.url));

  const png = await downloaded(page, page.getByRole("button", { name: "Download PNG" }));
  expect(png.bytes.readUInt32BE(16)).toBe(1760);
  expect(await page.getByRole("textbox", { name: "Article preview" }).inputValue()).toContain(png.name);
  await page.getByRole("button", { name: "Copy PNG" }).click();
  await expect(page.locator(".share-status")).toHaveText("Copied the PNG.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);

  const parsed = await page.evaluate((svg) => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
    const text = (selector) => [...picture.querySelectorAll(selector)].map((node) => node.textContent.trim());
    return {
      faults: text("script, parsererror"),
      title: text("title"),
      description: text("desc")[0],
      texts: text("text"),
    };
  }, svg);
  expect(parsed).toMatchObject({ faults: [], title: [HOSTILE_TITLE.replace("\n", " ")] });
  expect(parsed.description).toContain(`${await page.locator(".sentence").textContent()} ${site.url}?${LINK}`);
  expect(parsed.texts).toContain(
    `${cli("--version").trim().replace("h", "H")} · Quake III (VQ3) · fps 60, 125 · gravity 700 · Movement: bit for bit with the original code`,
  );
});

test("the iframe and element snippets draw on another site", async ({ page, host, site }) => {
  const snippet = (format) =>
    cli("snippet", `${LINK}&title=${encodeURIComponent(HOSTILE_TITLE)}`, "--format", format, "--site", site.url);
  await host(snippet("element") + snippet("iframe"));
  await page.locator("iframe").scrollIntoViewIfNeeded();
  for (const scope of [page, page.frameLocator("iframe")]) {
    await settled(scope);
    await expectDrawn(chartOf(scope));
  }
});

test("an author chooses the sliders and the theme, and sees the result", async ({ page, open, site }) => {
  await open(LINK);
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("CORS header");
  await dialog.getByRole("checkbox", { name: "Gravity" }).check();
  await dialog.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await expect(dialog.locator(".share-content")).toHaveAttribute("aria-busy", "false");
  await dialog.locator("hangtime-chart").scrollIntoViewIfNeeded();
  await expect(dialog.getByRole("slider", { name: "Gravity" })).toHaveValue("700");
  expect(await copied(page, "Live chart", "element")).toContain('&amp;theme=dark" sliders="gravity">');
  expect(await copied(page, "Live chart", "iframe")).toContain('&amp;theme=dark&amp;sliders=gravity"');
  expect(await copied(page, "Live chart", "template")).toBe(`{{Hangtime|link=${LINK}&theme=dark|sliders=gravity}}\n`);
  const svg = await downloaded(page, page.getByRole("button", { name: "Download SVG" }));
  expect(`${svg.bytes}`).toBe(cli("chart", `${LINK}&theme=dark`, "-o", "-", "--site", site.url));
  expect(await copied(page, "Article")).toContain(svg.name.replace("svg", "png"));
});

test("Share stays open for a selection dragged out of it, and closes for Back", async ({ page, open }) => {
  await open("view=jump");
  await type(page, "Frame rate", "60");
  await press(page, "Share");
  await dragAcross(page, page.getByText("Download the PNG, upload"), [0.5, 0.2], [1.15, 0.2]);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the explorer and Known figures have link cards, and the explorer no fixed address", async ({
  page,
  site,
  request,
}) => {
  for (const file of ["figures.html", ""]) {
    await page.goto(site.url + file);
    const tag = (name) => page.locator(`meta[property="og:${name}"]`);
    for (const name of ["title", "description", "type"]) await expect(tag(name)).toHaveAttribute("content", /\w/);
    const image = await request.get(new URL(await tag("image").getAttribute("content"), page.url()).href);
    expect(`${(await image.body()).subarray(1, 4)}`).toBe("PNG");
  }
  await expect(page.locator('meta[property="og:url"]')).toHaveCount(0);
});

test("an author shapes the figure beside its picture, and the page follows", async ({ page, open, site }) => {
  await open("view=jump&fps=60,125");
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  await type(dialog, "Name 1", "Default");
  await type(dialog, "Name 2", "Tuned, fast");
  await type(dialog, "Lines at y", "46:Crate");
  await type(dialog, "Subtitle", "none");
  await dialog.getByRole("checkbox", { name: "Step (ms)" }).uncheck();
  await dialog.getByRole("button", { name: "Move Height (units) earlier" }).click();
  await expect(dialog.locator(".share-content")).toHaveAttribute("aria-busy", "false");

  const link = await query(page);
  expect(link).toMatch(/mark_y=46:Crate&columns=series,apex,real_fps,.*&label=Default,Tuned%2C%20fast&subtitle=none$/);
  const svg = await downloaded(page, page.getByRole("button", { name: "Download SVG" }));
  expect(`${svg.bytes}`).toBe(cli("chart", link, "-o", "-", "--site", site.url));
  await page.keyboard.press("Escape");
  await expect(chartOf(page)).toHaveAttribute("aria-label", /48.53 for Tuned, fast/);
  await expect(sentence(page)).toBeEmpty();
  expect(await column(page, "series")).toEqual(["Default", "Tuned, fast"]);
});

/** Runs in the page. Previews arrive, but no whole figure does until `finishFigures` is called. */
function holdFiguresBack() {
  let isHolding = true;
  const held = [];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", (event) => {
        if (!isHolding || event.data?.kind !== "result") return;
        event.stopImmediatePropagation();
        held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }
  };
  window.finishFigures = () => {
    isHolding = false;
    for (const deliver of held) deliver();
  };
}

test("a slow figure can be shaped at once, and taken away only when it is whole", async ({ page, site }) => {
  await page.addInitScript(holdFiguresBack);
  await page.goto(`${site.url}?view=gain&game=quakeworld&fps=60,72,77`);
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  await type(dialog, "Name 1", "Slow");
  await expect(dialog.getByRole("img")).toHaveAttribute("aria-label", /^In QuakeWorld.*for Slow/);
  const svg = downloaded(page, dialog.getByRole("button", { name: "Download SVG" }));
  await expect(dialog.getByRole("button", { name: "Download SVG" })).toHaveAttribute("aria-busy", "true");

  await type(dialog, "X to", "20");
  await page.evaluate(() => finishFigures());
  expect(`${(await svg).bytes}`).toBe(cli("chart", await query(page), "-o", "-", "--site", site.url));
});

test("the sidebar has the same choices, and a bad one names its fault", async ({ page, open }) => {
  await open("view=gain&min=300&max=500");
  await page.getByText("Figure", { exact: true }).click();
  const height = async () => (await chartOf(page).boundingBox()).height;
  const withBoth = await height();
  await page.getByRole("combobox", { name: "Panels" }).selectOption("angle");
  await expect.poll(height).toBeLessThan(withBoth);
  await type(page, "Lines at x", "fast");
  await expect(page.getByText('mark_x can\'t be "fast"')).toBeVisible();
  expect(await query(page)).toBe("?view=gain&min=300&max=500&panel=angle");
});

test("the snippet is in sight on a wide screen, and the picture follows its choices on a phone", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await open("view=jump&fps=60,125,333");
  await press(page, "Share");
  await expect(page.getByRole("button", { name: "Copy article" })).toBeInViewport();

  await page.setViewportSize({ width: 390, height: 844 });
  const panel = page.getByRole("dialog");
  await panel.getByLabel("Theme", { exact: true }).evaluate((field) => field.scrollIntoView());
  await expect(panel.getByRole("button", { name: "Download PNG" })).not.toBeInViewport();
  await expect(panel.locator(".share-image canvas")).toBeInViewport({ ratio: 0.9 });
});
