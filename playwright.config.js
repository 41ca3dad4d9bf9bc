import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/tools.js";

// `cargo xtask test` builds what these suites need, and then runs them.
export default defineConfig({
  testDir: "tests",
  outputDir: "target/test-results",
  snapshotPathTemplate: "tests/snapshots/{arg}{ext}",
  forbidOnly: true,
  workers: 2,
  // The slowest suite goes first, so that no core is left idle at the end.
  projects: [
    { name: "package", testMatch: "package/*.spec.js" },
    { name: "rest", testIgnore: "package/*.spec.js" },
  ],
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: [["list"], ["./tests/support/left-out-reporter.js"]],
  // Figures hold still, except in the tests of their motion.
  use: { launchOptions, viewport: { width: 1280, height: 900 }, contextOptions: { reducedMotion: "reduce" } },
});
