import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chartOf, expect, expectDrawn, settled, test } from "../support/page.js";
import { TARGET } from "../support/tools.js";
import { copyCheckout } from "./checkout.js";

/** A PATH on which Node's programs only fail. */
function pathWithoutNode(folder) {
  mkdirSync(folder);
  for (const name of ["node", "npm", "npx"])
    writeFileSync(join(folder, name), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  return folder + delimiter + process.env.PATH;
}

async function printedAddress(server) {
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\S+/);
    if (address) return address[0];
  }
  throw new Error("cargo xtask serve ended without printing an address.");
}

test("cargo xtask serve needs Rust alone, and serves the explorer and then the examples", async ({ page, request }) => {
  test.setTimeout(10 * 60_000);
  const folder = mkdtempSync(join(tmpdir(), "hangtime-serve-"));
  // Serving rebuilds dist/, which the other suites are reading.
  copyCheckout(folder);
  const server = spawn("cargo", ["xtask", "serve", "--port", "0"], {
    cwd: folder,
    env: { ...process.env, CARGO_TARGET_DIR: TARGET, PATH: pathWithoutNode(join(folder, "no-node")) },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const address = await printedAddress(server);
    await page.goto(address, { timeout: 60_000 });
    await settled(page);
    await expectDrawn(chartOf(page));
    const status = async (path) => (await request.get(address + path)).status();
    await expect.poll(() => status("examples/"), { timeout: 5 * 60_000 }).toBe(200);
    expect(await status("Cargo.toml")).toBe(404);
  } finally {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  }
});
