import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { load } from "../../dist/hangtime.js";
import { cli, ROOT } from "../support/tools.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the suite is loaded from the simplest up, as it was recorded", async () => {
  const suite = await (await load()).loadSuite();
  expect(suite).toHaveLength(366);
  expect(suite[0].rules).toEqual(["falling"]);
  expect(suite.at(-1).rules).toContain("launches");
  for (const { name, recording } of suite)
    expect(recording).toEqual(JSON.parse(read(`crates/suite/recordings/${name}`)));
});

test("the manual's example port does what the manual says", () => {
  const manual = read("docs/porting.md");
  expect(manual).toContain(read("docs/port/adapter.js"));
  const options = manual.match(/^hangtime (suite run .*) -- node docs\/port\/adapter.js$/m)[1].split(" ");
  const report = cli(...options, "--", process.execPath, join(ROOT, "docs/port/adapter.js"));
  expect(manual).toContain(report.trim().split("\n").at(-1));
});
