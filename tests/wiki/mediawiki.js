import { execFileSync, spawn } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { listen } from "../support/server.js";
import { onPath, TARGET } from "../support/tools.js";

const candidates = [process.env.HANGTIME_MEDIAWIKI, join(TARGET, "mediawiki"), "/usr/share/mediawiki"];
const source = candidates.find((folder) => folder && existsSync(join(folder, "maintenance/install.php")));

export const isAtHand = Boolean(source && onPath("php"));
const ADMIN = { name: "Admin", password: "only-for-this-test" };

const SETTINGS = `
$wgPingback = false;
$wgUseInstantCommons = false;
$wgEnableUploads = true;
$wgFileExtensions[] = 'svg';
$wgMainCacheType = CACHE_NONE;
$wgUseImageMagick = false;
wfLoadExtensions(['Gadgets', 'Cite', 'Math']);
// Every other mode sends formulas to a service to be drawn.
$wgMathValidModes = ['source'];
$wgDefaultUserOptions['math'] = 'source';
$wgMathDisableTexFilter = 'always';
if (isset($_GET['policy'])) header('Content-Security-Policy: ' . $_GET['policy']);
`;

/** A fresh MediaWiki on loopback, with SQLite. */
export async function startWiki() {
  const scratch = mkdtempSync(join(tmpdir(), "hangtime-wiki-"));
  const cwd = join(scratch, "wiki");
  cpSync(source, cwd, { recursive: true, verbatimSymlinks: true });
  // Debian links these to system folders.
  if (existsSync(join(cwd, "extensions-core"))) {
    for (const link of ["LocalSettings.php", "config", "images", "extensions", "includes/PlatformSettings.php"])
      rmSync(join(cwd, link), { force: true });
    renameSync(join(cwd, "extensions-core"), join(cwd, "extensions"));
    mkdirSync(join(cwd, "images"));
  }
  const { origin, close } = await listen();
  close();
  const php = (words, input) => execFileSync("php", words, { cwd, input, stdio: "pipe" });
  php([
    "maintenance/install.php",
    "--dbtype",
    "sqlite",
    "--dbpath",
    join(scratch, "data"),
    "--scriptpath",
    "",
    "--server",
    origin,
    "--pass",
    ADMIN.password,
    "Test",
    ADMIN.name,
  ]);
  appendFileSync(join(cwd, "LocalSettings.php"), SETTINGS);

  const server = spawn("php", ["-S", new URL(origin).host], { cwd, stdio: ["ignore", "ignore", "pipe"] });
  await new Promise((resolve, reject) => {
    server.stderr.on("data", resolve);
    server.on("exit", () => reject(new Error("PHP's server stopped.")));
  });
  const address = (title) => `${origin}/index.php?title=${title}`;
  return {
    address,
    async logIn(page) {
      await page.goto(address("Special:UserLogin"));
      await page.locator("#wpName1").fill(ADMIN.name);
      await page.locator("#wpPassword1").fill(ADMIN.password);
      await page.locator("#wpLoginAttempt").click();
      await page.waitForURL(/Main_Page/);
    },
    /** Through the upload form, with its checks. It ends on the file's page. */
    async upload(page, path, description = "") {
      await page.goto(address("Special:Upload"));
      await page.locator("#wpUploadFile").setInputFiles(path);
      await page.locator("#wpDestFile").fill(basename(path));
      await page.locator("#wpUploadDescription").fill(description);
      await page.locator("#wpIgnoreWarning").check();
      await page.getByRole("button", { name: "Upload file" }).click();
      await page.waitForURL(/File:/);
    },
    write: (title, text) => php(["maintenance/edit.php", "--user", ADMIN.name, title], text),
    stop() {
      server.kill();
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
