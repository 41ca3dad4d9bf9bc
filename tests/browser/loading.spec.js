// Versions, and files that fail to load.

import { readdirSync } from "node:fs";
import { dropFile, expect, press, sentence, settled, test, travel } from "../support/page.js";
import { listen } from "../support/server.js";
import { BUILD, cli, DIST } from "../support/tools.js";
import { VIEWS } from "../support/views.js";

/**
 * Fails every request for a file, and returns what mends it. Failing only the first would be a race,
 * since a page that fetches a file ahead of time asks again when it needs it.
 */
async function cutOff(page, pattern) {
  await page.context().route(pattern, (route) => route.abort());
  return () => page.context().unroute(pattern);
}

test("all but the published entry points have a version in their address", async ({ page, open, site }) => {
  await open("view=jump&step=1");
  await press(page, "Share");
  await expect(page.getByRole("button", { name: "Download PNG" })).toBeVisible();
  expect(site.sent.filter((file) => !file.startsWith(`${BUILD}/`) && file !== "icon.svg")).toEqual(["index.html"]);
  expect(readdirSync(DIST).filter((file) => /\.(js|html)$/.test(file))).toEqual([
    "check.html",
    "demo.html",
    "embed.html",
    "figures.html",
    "hangtime-chart.js",
    "hangtime.js",
    "index.html",
  ]);
});

for (const file of ["share.js", "share.css", "tools.js", "tools_bg.wasm"]) {
  test(`without ${file} Share says so, and works on the next try`, async ({ page, open }) => {
    await open("view=jump");
    const mend = await cutOff(page, `**/${file}*`);
    await press(page, "Share");
    await expect(page.getByText("could not be loaded")).toBeVisible();
    await mend();
    await page.keyboard.press("Escape");
    await press(page, "Share");
    await expect(page.getByRole("button", { name: "Download PNG" })).toBeVisible();
    await expect(page.getByText("could not be loaded")).toBeHidden();
  });
}

test("a Share panel that failed to load can be tried again without closing it", async ({ page, open }) => {
  await open("view=jump");
  const mend = await cutOff(page, "**/tools_bg.wasm");
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByText("WebAssembly could not be loaded")).toBeVisible();
  await mend();
  await press(dialog, "Try again");
  await expect(dialog.getByRole("button", { name: "Download PNG" })).toBeVisible();
  await expect(page.getByText("could not be loaded")).toBeHidden();
});

// A server of its own does the refusing, since routing a request turns the browser's cache off.
test("Try again gets past a refusal that the host let the browser cache", async ({ page, site }) => {
  let isMissing = true;
  const host = await listen(async ({ url }, response) => {
    if (isMissing && url.endsWith("tools_bg.wasm"))
      return response.writeHead(404, { "cache-control": "max-age=600" }).end();
    const answer = await fetch(site.origin + url);
    const body = await answer.arrayBuffer();
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(Buffer.from(body));
  });
  try {
    await page.goto(`${site.url.replace(site.origin, host.origin)}?view=jump`);
    await settled(page);
    await press(page, "Share");
    await expect(page.getByText("the server answered 404")).toBeVisible();
    isMissing = false;
    await press(page, "Try again");
    await expect(page.getByRole("button", { name: "Download PNG" })).toBeVisible();
  } finally {
    host.close();
  }
});

test("every game, and every view that needs no map, comes from the first download", async ({ page, open, site }) => {
  await open("view=jump&game=cpm,quakelive,openarena,etlegacy,rtcw&clock=live");
  for (const view of VIEWS.filter((view) => !["map", "survey", "leap"].includes(view)))
    await travel(page, `view=${view}&step=1`);
  expect(site.sent.filter((file) => file.endsWith(".wasm"))).toEqual([`${BUILD}/wasm/explorer_bg.wasm`]);
});

test("a network failure is not blamed on a recording", async ({ page, open }) => {
  await open("view=jump");
  const mend = await cutOff(page, "**/tools_bg.wasm");
  await dropFile(page, cli("record", "view=jump"));
  await expect(page.getByText("WebAssembly could not be loaded")).toBeVisible();
  await mend();
  await press(page, "Try again");
  await expect(sentence(page)).toContainText("All 90 states match");
});

test("one failed style sheet spoils neither a later element nor a retry", async ({ page, host }) => {
  const mend = await cutOff(page, "**/figure.css");
  await host('<hangtime-chart link="view=jump"></hangtime-chart>');
  await expect(page.getByText("styles could not be loaded")).toBeVisible();
  await mend();
  await page.evaluate(() => document.body.append(document.createElement("hangtime-chart")));
  const [first, later] = [0, 1].map((index) => page.locator("hangtime-chart").nth(index));
  await settled(later);
  await press(first, "Try again");
  await expect(sentence(first)).toContainText("48.53");
});

for (const [address, file] of [
  ["figures.html", "claims.js"],
  ["check.html", "handover.js"],
  ["demo.html", "cursor.js"],
  ["embed.html", "sliders.js"],
]) {
  test(`${address} says so if one of its scripts fails to load`, async ({ page, site }) => {
    await cutOff(page, `**/${file}`);
    await page.goto(site.url + address);
    await expect(page.getByRole("alert").filter({ hasText: "could not be loaded" })).toBeVisible();
  });
}
