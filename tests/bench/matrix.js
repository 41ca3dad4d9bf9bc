// Every view from every starting point, game, client and clock, natively.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { TARGET } from "../support/tools.js";

const AIM_MS = 1000;

export async function* matrix() {
  const lines = `${execFileSync(join(TARGET, "release/examples/matrix"))}`.trim().split("\n");
  const times = lines.map((line) => line.split(" ")).map(([ms, link]) => ({ ms: Number(ms), link }));
  times.sort((a, b) => a.ms - b.ms);
  const within = times.filter(({ ms }) => ms <= AIM_MS).length;
  const median = times[times.length >> 1];
  const slowest = times.at(-1);
  yield [
    `the ${times.length} links of the matrix: within the aim; the median`,
    `${within}; ${median.ms} ms`,
    "1 s each",
  ];
  yield [`the slowest, \`${slowest.link}\``, `${slowest.ms} ms`, "1 s"];
}
