// The first visit, from something like a phone.

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { serveFolder } from "../support/server.js";
import { DIST } from "../support/tools.js";
import { median, ms, visitor } from "./visitor.js";

const LATENCY_MS = 50;
const BYTES_A_MS = 10e6 / 8 / 1000;
const PACKET_BYTES = 16_000;
const CPU_SLOWDOWN = 4;

/** The server is what is slow, so that the Worker's requests are too. All answers share the line. */
function slowLine() {
  const packed = new Map();
  let freeAt = 0;
  return async (response, body, file) => {
    if (!packed.has(file)) packed.set(file, gzipSync(body));
    const bytes = packed.get(file);
    await sleep(LATENCY_MS);
    for (let at = 0; at < bytes.length; at += PACKET_BYTES) {
      const packet = bytes.subarray(at, at + PACKET_BYTES);
      freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_A_MS;
      await sleep(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

async function becomePhone(page) {
  await page.setViewport({ width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true });
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
}

export async function* phone(browser) {
  const site = await serveFolder(DIST, { "content-encoding": "gzip" }, slowLine());
  const openings = [];
  for (let round = 0; round < 7; round++) {
    const page = await visitor(browser, site).open("", true, becomePhone);
    openings.push(
      await page.evaluate(() => [performance.getEntriesByName("first-contentful-paint")[0].startTime, window.drawn[0]]),
    );
    await page.browserContext().close();
  }
  site.close();
  const [words, chart] = [0, 1].map((which) => ms(median(openings.map((times) => times[which]))));
  yield ["opening on a phone: the first words; the first chart", `${words}; ${chart}`, "1.5 s for the chart"];
}
