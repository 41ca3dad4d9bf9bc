import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");
/** The folder of the site that has this build's own scripts, styles and wasm. */
export const BUILD = readdirSync(DIST).find((name) => name.startsWith("build-"));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
/** CI sets this, and then a suite that can't run is a failure. */
export const ALL_SUITES = process.env.HANGTIME_ALL_SUITES === "1";

/** Imports one of those scripts. */
export const internal = (path) => import(`../../dist/${BUILD}/${path}`);

export const HOSTILE_TITLE = "=</svg><script>alert(1)</script> a]]b {{c|d}} \"e\" 'f'\ng";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Chromium loads its address bar's pop-ups for every window, which costs as much as a short test. */
const POP_UPS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup";
/** The features that Playwright turns off. Chromium heeds only the last list that it is given. */
const PLAYWRIGHTS = [
  "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
  "PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
];

export const launchOptions = {
  executablePath: process.env.HANGTIME_CHROMIUM ?? onPath("chromium"),
  args: [
    // Otherwise a PNG is encoded only in idle time, which can hold a test up for seconds.
    "--enable-blink-features=NoIdleEncodingForWebTests",

    "--disable-background-networking",
    "--disable-component-update",
    `--disable-features=${POP_UPS},${PLAYWRIGHTS}`,
  ],
};

/** The gzipped size of these files of the site. */
export function gzippedBytes(files) {
  return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);
}

/** Runs the native command line. */
export function cli(...words) {
  return execFileSync(join(TARGET, "debug/hangtime"), words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/** A link's sentence, as the command line gives it: after the table, and before the details. */
export const sentenceOf = (link) => cli("table", link).split("\n\n").at(-1).split("\n")[0];

/** Leaves a file's tests out, with the reason, unless every suite is required. */
export function needs(test, isThere, what) {
  test.skip(!isThere && !ALL_SUITES, `it needs ${what}`);
  test.beforeAll(() => {
    if (!isThere) throw new Error(`This suite needs ${what}.`);
  });
}
