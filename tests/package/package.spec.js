import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chartOf, expect, expectDrawn, settled, test } from "../support/page.js";
import { serveFolder } from "../support/server.js";
import { ALL_SUITES, ROOT, TARGET } from "../support/tools.js";
import { commitCheckout } from "./checkout.js";

const BUILD_MS = 20 * 60_000;
const DRAW = 'import { load } from "hangtime"; console.log((await load()).computeFigure("view=jump").svg());';
const COUNT = 'import { load } from "hangtime"; console.log((await (await load()).loadSuite()).length.toString());';
const TYPED = `import { load } from "hangtime";
import "hangtime/chart";
export const height: number = (await load()).createSimulation().step({ ms: 8 }).origin[2];
export const link: string = document.createElement("hangtime-chart").link;
// @ts-expect-error A command needs its length.
(await load()).createSimulation().step({});
`;
let outside;

test.beforeEach(() => {
  outside = mkdtempSync(join(tmpdir(), "hangtime-package-"));
  writeFileSync(join(outside, "package.json"), '{"type": "module"}');
});
test.afterEach(() => rmSync(outside, { recursive: true, force: true }));

function run(program, words, cwd = outside, settings = {}) {
  const env = { ...process.env, ...settings };
  return execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

async function expectPackageDraws(page) {
  expect(run(process.execPath, ["--input-type=module", "--eval", DRAW])).toContain("125 fps: 48.53");
  expect(run(process.execPath, ["--input-type=module", "--eval", COUNT])).toBe("366\n");
  const site = await serveFolder(join(outside, "node_modules/hangtime/dist"));
  try {
    for (const file of ["", "embed.html?view=jump"]) {
      await page.goto(site.url + file);
      await settled(page);
      await expectDrawn(chartOf(page));
    }
  } finally {
    site.close();
  }
}

test("the packed tarball draws a chart, and is typed", async ({ page }) => {
  // Packing a copy without scripts, since some npm versions rebuild dist/ under the other suites.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const copy = join(outside, "copy");
  for (const path of ["dist", "README.md", "LICENSE", ".gitignore"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  const tarball = run("npm", ["pack", "--silent"], copy).trim();
  run("npm", ["install", "--offline", join(copy, tarball)]);
  await expectPackageDraws(page);
  writeFileSync(join(outside, "use.ts"), TYPED);
  run(join(ROOT, "node_modules/.bin/tsc"), [
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "use.ts",
  ]);
});

test.describe("from git", () => {
  test.skip(!ALL_SUITES, "installing from git takes minutes; set HANGTIME_ALL_SUITES=1");
  test.setTimeout(BUILD_MS);
  test.describe.configure({ mode: "parallel" });

  test("npm installs it as the manual says, and it draws a chart", async ({ page }) => {
    const PATH = [process.env.HANGTIME_NPM_FOLDER, process.env.PATH].filter(Boolean).join(delimiter);
    const repository = join(outside, "repository");
    const settings = { PATH, ...commitCheckout(repository) };
    const npm = (...words) => run("npm", words, outside, settings);
    const address = `git+${pathToFileURL(repository)}`;
    if (Number.parseInt(npm("--version"), 10) >= 12) expect(() => npm("install", address)).toThrow("EALLOWGIT");
    const [, words] = readFileSync(join(ROOT, "docs/embedding.md"), "utf8").match(/^npm (install .*) git\+/m);
    npm(...words.split(" "), address);
    await expectPackageDraws(page);
  });

  test("cargo installs it, and it draws a chart", () => {
    // It reuses what is compiled, and keeps its program apart from the one that other suites run.
    const folders = { CARGO_BUILD_BUILD_DIR: TARGET, CARGO_TARGET_DIR: join(outside, "target") };
    const source = ["--git", `${pathToFileURL(ROOT)}`, "hangtime"];
    run("cargo", ["install", "--locked", "--debug", "--root", outside, ...source], outside, folders);
    expect(run(join(outside, "bin/hangtime"), ["chart", "view=jump", "-o", "-"])).toContain("125 fps: 48.53");
    expect(run(join(outside, "bin/hangtime"), ["suite", "write", "suite"])).toContain("366 recordings");
  });
});
