// The real maps, which `tests/maps/fetch-maps.sh` takes from Debian's packages.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onPath, ROOT, TARGET } from "./tools.js";

export const ARCHIVES = process.env.HANGTIME_MAPS ?? join(TARGET, "maps");
export const HAS_MAPS = existsSync(ARCHIVES) && Boolean(onPath("unzip"));
export const MAPS_NEEDED = "unzip, and the maps of tests/maps/fetch-maps.sh";
export const MEASURED = join(ROOT, "tests/maps");
export const EXPECTED = JSON.parse(readFileSync(join(MEASURED, "expected.json"), "utf8"));

/** The path of a measured map's .bsp, in the version that was measured. */
export function bspOf(name) {
  const path = join(TARGET, "measured-maps", `${name}.bsp`);
  if (existsSync(path)) return path;
  const unzip = (...words) => execFileSync("unzip", words, { maxBuffer: 1 << 28 });
  const archives = readdirSync(ARCHIVES).map((file) => join(ARCHIVES, file));
  const bytes = archives
    .filter((archive) => unzip("-Z1", archive).includes(`maps/${name}.bsp`))
    .map((archive) => unzip("-p", archive, `maps/${name}.bsp`))
    .find((bytes) => createHash("sha256").update(bytes).digest("hex") === EXPECTED[name].original_sha256);
  mkdirSync(join(path, ".."), { recursive: true });
  // Another worker may be about to read it.
  writeFileSync(`${path}.${process.pid}`, bytes);
  renameSync(`${path}.${process.pid}`, path);
  return path;
}
