// Each example's picture, so that a change to one shows in review.
// To accept changes: npx playwright test snapshots --update-snapshots

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { DIST, ROOT } from "../support/tools.js";

const EXAMPLES = join(DIST, "examples");

test("every example's picture is the one that was last accepted", () => {
  const pages = readdirSync(EXAMPLES).filter((name) => name.endsWith(".html") && name !== "index.html");
  const pictures = pages.map((name) => name.replace(/html$/, "svg"));
  for (const name of pictures) expect.soft(readFileSync(join(EXAMPLES, name), "utf8")).toMatchSnapshot(name);
  // So that the picture of an example that has gone is deleted too.
  expect(readdirSync(join(ROOT, "tests/snapshots"))).toEqual(pictures);
});
