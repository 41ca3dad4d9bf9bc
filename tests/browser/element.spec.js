import { chartOf, dragAcross, expect, expectDrawn, press, sentence, settled, test, type } from "../support/page.js";

const chart = (link, attributes = "", fallback = "") =>
  `<hangtime-chart link="${link}" ${attributes}>${fallback}</hangtime-chart>`;

test("it draws from another origin, in a Worker, whatever the host's CSS", async ({ page, host, site }) => {
  const hostile =
    "<style>* { color: red !important; font: 40px serif !important; letter-spacing: 9px; direction: rtl } canvas, p, div { display: none !important }</style>";
  await host(`${hostile}<section style="width: 500px">${chart("view=jump&amp;fps=60,125")}</section>`);
  await settled(page);
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator(".sentence")).toHaveCSS("font-size", "14px");
  await expect(page.locator(".sentence")).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator(".title")).toHaveCSS("color", "rgb(27, 32, 40)");
  await expect(page.getByRole("link", { name: "Explore" })).toHaveAttribute("href", `${site.url}?view=jump&fps=60,125`);
  await chartOf(page).hover();
  await expect(page.locator(".tip")).toContainText("125 fps");

  await page.locator("main > section").evaluate((box) => Object.assign(box.style, { width: "320px" }));
  await expect.poll(() => chartOf(page).evaluate((canvas) => canvas.width)).toBe(320 - 34);
});

test("it follows its attributes and its slider", async ({ page, host }) => {
  await host(chart("view=jump", 'sliders="fps"'));
  await page.getByRole("slider", { name: "Frame rate" }).fill("333");
  await expect(page.locator(".sentence")).toContainText("54.59");
  await page.locator("hangtime-chart").evaluate((element) => {
    element.link = "view=jump&fps=140&step=3";
    element.setAttribute("theme", "dark");
  });
  await expect(page.locator(".sentence")).toContainText("42.59");
  await expect(page.locator(".story")).toContainText("Rounding");
  await expectDrawn(chartOf(page), "dark");
});

test("it links to the explorer that site names, however that is written", async ({ page, host, site }) => {
  await host(chart("view=jump"));
  await settled(page);
  const elsewhere = "https://example.org/hangtime/";
  for (const [written, folder] of [
    [elsewhere, elsewhere],
    ["", site.url],
    [" https://example.org/hangtime ", elsewhere],
    ["javascript:void 0", site.url],
    [`${elsewhere}index.html?view=hops#top`, elsewhere],
    ["https://", site.url],
    ["/tools/hangtime", `${new URL(page.url()).origin}/tools/hangtime/`],
  ]) {
    await page.locator("hangtime-chart").evaluate((element, text) => element.setAttribute("site", text), written);
    await expect(page.getByRole("link", { name: "Explore" })).toHaveAttribute("href", `${folder}?view=jump`);
  }
});

test("it keeps its fallback until it has drawn", async ({ page, host }) => {
  const { promise: held, resolve: release } = withResolvers();
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  const asked = page.waitForRequest("**/*.wasm");
  await host(chart("view=jump", "", "<b>A picture</b>"));
  await asked;
  await expect(page.getByText("A picture")).toBeVisible();
  release();
  await settled(page);
  await expect(page.getByText("A picture")).toBeHidden();
});

function withResolvers() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

test("twenty share one download, draw when seen, and a bad one harms no other", async ({ page, host, site }) => {
  const links = Array.from({ length: 20 }, (_, index) =>
    index === 1 ? "fps=fast" : `view=${["jump", "run", "reach", "hops"][index % 4]}&fps=${60 + index}`,
  );
  await host(links.map((link) => `<div style="min-height: 700px">${chart(link)}</div>`).join(""));
  const charts = page.locator("hangtime-chart");
  await settled(charts.first());
  await expect(charts.nth(1).locator(".error")).toContainText('fps can\'t be "fast"');
  await expect(chartOf(charts.last())).toBeHidden();
  for (let index = 2; index < links.length; index++) {
    await charts.nth(index).scrollIntoViewIfNeeded();
    await settled(charts.nth(index));
    await expectDrawn(chartOf(charts.nth(index)));
  }
  const builds = site.sent.filter((file) => file.endsWith(".wasm")).map((file) => file.split("/").at(-1));
  expect(builds).toEqual(["explorer_bg.wasm"]);
});

test("under a policy that forbids Workers it draws, and frees its memory when removed", async ({
  page,
  host,
  site,
}) => {
  await host("", {
    "content-security-policy": `default-src 'self' ${site.origin}; script-src ${site.origin} 'wasm-unsafe-eval'`,
  });
  const sizes = await page.evaluate(async (url) => {
    const sizes = [];
    for (let round = 0; round < 40; round++) {
      const element = Object.assign(document.createElement("hangtime-chart"), { link: "view=hops&fps=1000" });
      document.body.append(element);
      while (element.shadowRoot?.querySelector(".figure").ariaBusy !== "false")
        await new Promise(requestAnimationFrame);
      element.remove();
      // Kept alive, so that only the element's own clean-up can free anything.
      window[`kept${round}`] = element;
      sizes.push((await (await import(`${url}wasm/explorer.js`)).default()).memory.buffer.byteLength);
    }
    return sizes;
  }, site.build);
  expect(page.workers()).toHaveLength(0);
  expect(sizes.at(-1)).toBe(sizes[5]);
});

test("embed.html takes a link and sliders from its address", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?view=jump&fps=333&sliders=gravity`);
  await expect(page.locator(".sentence")).toContainText("54.59");
  await expect(page.getByRole("slider", { name: "Gravity" })).toBeVisible();
  await expect(page.locator(".notes li")).toHaveCount(0);
});

test("sliders take a link's other names, and inspector=false is off", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?view=jump&sliders=com_maxfps;g_gravity&inspector=false`);
  await settled(page);
  await expect(page.locator(".sliders").getByRole("slider")).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Inspect" })).toBeHidden();
  await expect(page.locator(".embed > .problem")).toBeEmpty();
});

test("sliders stand in the author's order, once each", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?view=jump&sliders=gravity,fps,g_gravity`);
  await settled(page);
  const labels = await page
    .locator(".sliders")
    .getByRole("slider")
    .evaluateAll((sliders) => sliders.map(({ ariaLabel }) => ariaLabel));
  expect(labels).toEqual(["Gravity slider", "Frame rate slider"]);
});

test("every Reset returns to the author's figure", async ({ page, host, site }) => {
  await host(chart("view=reach&amp;gap=272&amp;min=100&amp;max=320", 'sliders="gap"'));
  await settled(page);
  await expect(page.getByRole("button", { name: "Reset" })).toHaveCount(0);
  await type(page, "Gap", "200");
  await press(page, "Reset Gap");
  await dragAcross(page, chartOf(page), [0.2, 0.3], [0.4, 0.3]);
  await expect(page.getByRole("button", { name: "Reset zoom" })).toBeVisible();
  await chartOf(page).dblclick({ position: { x: 200, y: 150 } });
  const authors = `${site.url}?view=reach&gap=272&min=100&max=320`;
  await expect(page.getByRole("link", { name: "Explore" })).toHaveAttribute("href", authors);

  await page.getByRole("button", { name: "Change gap and ledge" }).press("ArrowUp");
  await press(page, "Start again");
  await expect(page.getByRole("link", { name: "Explore" })).toHaveAttribute("href", authors);
});

test("a link that is set before the module loads is drawn", async ({ page, host }) => {
  await host(
    '<hangtime-chart></hangtime-chart><script>document.querySelector("hangtime-chart").link = "fps=333"</script>',
  );
  await expect(sentence(page)).toContainText("54.59");
});

for (const width of [360, 880]) {
  test(`an embed fills a frame ${width} wide, and nothing is cut off`, async ({ page, host, site }) => {
    const frames = [
      ["view=jump&snap=nearest,none&step=23", 580],
      ["view=hops&late=0,1,3", 900],
      ["view=reach&fps=60,125,333&gap=128&ledge=64&sliders=gap", 740],
      ["view=run&surface=normal,slick,water1,water3", 580],
      ["view=jump", 900],
      ["view=angle&start_speed=100,320,800&sliders=start_speed", 400],
    ];
    for (const [link, height] of frames) {
      await host(`<iframe src="${site.url}embed.html?${link}" width="${width}" height="${height}"></iframe>`);
      const frame = page.frameLocator("iframe");
      await settled(frame);
      const measure = (box) => [
        Math.round(box.getBoundingClientRect().height),
        box.scrollHeight - box.clientHeight,
        document.documentElement.scrollHeight,
      ];
      await expect.poll(() => frame.locator(".embed").evaluate(measure), link).toEqual([height, 0, height]);
      const squeeze = (canvas) => Math.abs(canvas.height / canvas.clientHeight - 1);
      await expect.poll(() => chartOf(frame).evaluate(squeeze), link).toBeLessThan(0.01);
    }
  });
}

test("an element shows its author's choices", async ({ page, host }) => {
  await host('<hangtime-chart link="view=jump&label=Mine&subtitle=A%20line&columns=apex,series"></hangtime-chart>');
  await settled(page);
  await expect(page.locator(".sentence")).toHaveText("A line");
  await expect(chartOf(page)).toHaveAttribute("aria-label", /rises 48.53 units/);
  await page.getByText("Table", { exact: true }).click();
  await expect(page.locator("details.table tr")).toHaveText(["Height (units)Series", "48.53Mine"]);
});
