// Copies of the checkout that Cargo finds already built, so that only the steps round the compiler run again.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET } from "../support/tools.js";

/** Cargo builds again whatever is newer than its last build, and a folder's time counts too. */
const BACKDATE = "find . -name .git -prune -o -exec touch -t 200001010000 {} +";

/** Copies the files that git would have, as they are now. */
export function copyCheckout(folder) {
  const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
  for (const file of `${listed}`.split("\0").filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(folder, file));
  execFileSync("sh", ["-c", BACKDATE], { cwd: folder });
}

/** Makes a repository of those files, and returns the environment in which its clones are built already. */
export function commitCheckout(folder) {
  copyCheckout(folder);
  const git = (...words) => execFileSync("git", words, { cwd: folder, stdio: "pipe" });
  git("init");
  git("add", "--all");
  git("-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--no-gpg-sign", "--message=Test");
  const hooks = join(folder, ".git/for-clones");
  mkdirSync(hooks);
  writeFileSync(join(hooks, "post-checkout"), `#!/bin/sh\n${BACKDATE}\n`, { mode: 0o755 });
  return {
    CARGO_TARGET_DIR: TARGET,
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "core.hooksPath",
    GIT_CONFIG_VALUE_0: hooks,
  };
}
