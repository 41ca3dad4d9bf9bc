import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { chartOf, expect, expectDrawn, settled, test } from "../support/page.js";
import { serveFolder } from "../support/server.js";
import { cli, needs, onPath, ROOT, TARGET } from "../support/tools.js";
import { copyCheckout } from "./checkout.js";

needs(test, onPath("unzip"), "unzip");

test("a release's archive unpacks to one folder, which serves from a sub-path", async ({ page, request }) => {
  test.setTimeout(10 * 60_000);
  const folder = mkdtempSync(join(tmpdir(), "hangtime-archive-"));
  // Making it rebuilds dist/, which the other suites are reading.
  copyCheckout(folder);
  const env = { ...process.env, CARGO_TARGET_DIR: TARGET };
  const archive = `${execFileSync("cargo", ["xtask", "archive", "--into", "files"], { cwd: folder, env })}`.trim();
  execFileSync("unzip", ["-q", archive, "-d", "unpacked"], { cwd: folder });
  const site = await serveFolder(join(folder, "unpacked/hangtime"));
  try {
    // The workflow takes the version from package.json, and pictures take it from Cargo.
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json")));
    expect(basename(archive)).toBe(`hangtime-${version}-site.zip`);
    expect(cli("--version")).toBe(`hangtime ${version}\n`);
    expect(readdirSync(join(folder, "unpacked"))).toEqual(["hangtime"]);

    await page.goto(`${site.url}?view=compare`);
    await settled(page);
    await expectDrawn(chartOf(page));
    await page.getByRole("button", { name: "Share", exact: true }).click();
    await expect(page.getByRole("textbox", { name: "Link preview" })).toHaveValue(`${site.url}?view=compare`);
    for (const path of ["guide/", "manual/", "examples/compare-all.html", "hangtime-chart.js", "LICENSE.txt"])
      expect((await request.get(site.url + path)).status(), path).toBe(200);
  } finally {
    site.close();
    rmSync(folder, { recursive: true, force: true });
  }
});
