import { chartOf, expect, expectDrawn, settled, test } from "../support/page.js";
import { BUILD } from "../support/tools.js";

const MESSAGE = /This is a bug in Hangtime.*panicked at .*`async fn` resumed after completion/;

/** Runs in a page or a Worker. The next call of a method panics, as a task does once it is done. */
async function panicNext([module, owner, method]) {
  const bindings = await import(module);
  const { prototype } = bindings[owner];
  const { advance } = bindings.Task.prototype;
  const original = prototype[method];
  prototype[method] = function () {
    prototype[method] = original;
    const task = owner === "Task" ? this : new bindings.Source("view=jump").task();
    for (;;) advance.call(task, 1e6);
  };
}

async function expectMessageAndThenFigure(page) {
  const fps = page.getByRole("slider", { name: "Frame rate" });
  await fps.fill("60");
  await expect(page.locator(".error")).toHaveText(MESSAGE);
  await fps.fill("333");
  await expect(page.locator(".sentence")).toContainText("54.59");
  await expect(page.locator(".error")).toBeHidden();
  await expectDrawn(chartOf(page));
}

test("a panic in the Worker is a message, and the next figure works", async ({ page, open, site }) => {
  await open("view=jump");
  await page.workers()[0].evaluate(panicNext, [`${site.build}wasm/explorer.js`, "Task", "advance"]);
  await expectMessageAndThenFigure(page);
});

test("so is one without a Worker", async ({ page, open, site }) => {
  await page.addInitScript(() => Object.assign(window, { Worker: undefined }));
  await open("view=jump");
  await page.evaluate(panicNext, [`${site.build}wasm/explorer.js`, "Task", "advance"]);
  await expectMessageAndThenFigure(page);
});

test("so is one while drawing", async ({ page, open, site }) => {
  await open("view=jump");
  await page.evaluate(panicNext, [`${site.build}wasm/explorer.js`, "Figure", "paint"]);
  await expectMessageAndThenFigure(page);
});

test("a panic in one element leaves another working", async ({ page, host, site }) => {
  await host('<hangtime-chart link="fps=60"></hangtime-chart><hangtime-chart link="fps=125"></hangtime-chart>');
  const [first, second] = await page.locator("hangtime-chart").all();
  await second.scrollIntoViewIfNeeded();
  await Promise.all([first, second].map(settled));
  await page.evaluate(panicNext, [`${site.build}wasm/explorer.js`, "Figure", "readout"]);
  await chartOf(first).dispatchEvent("pointermove");
  await expect(first.locator(".error")).toHaveText(MESSAGE);
  await chartOf(second).hover();
  await expect(second.locator(".tip")).toContainText("125 fps");
});

test("the API throws a panic's message, however often, and what was made before still works", async () => {
  const hangtime = await (await import("../../dist/hangtime.js")).load();
  const player = hangtime.createSimulation();
  const messages = new Set();
  // Enough to fill the stack, if each left its share behind.
  for (let round = 0; round < 3000; round++) {
    await panicNext([new URL(`../../dist/${BUILD}/wasm/tools.js`, import.meta.url).href, "Task", "advance"]);
    try {
      messages.add(hangtime.computeFigure("fps=20").sentence);
    } catch (error) {
      messages.add(error.message);
    }
  }
  expect([...messages]).toEqual([expect.stringMatching(MESSAGE)]);
  expect(player.step({ ms: 8, up: 127 }).velocity[2]).toBe(264);
  expect(hangtime.computeFigure("fps=333").sentence).toContain("54.59");
});
