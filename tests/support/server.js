import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { BUILD } from "./tools.js";

export const STRICT_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'";
const SUB_PATH = "/some/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export async function listen(handle) {
  const server = createServer(handle);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

const atOnce = (response, body) => response.end(body);

/** A static host: a sub-path, a strict content policy, and a list of the files that it has sent. */
export async function serveFolder(folder, headers = { "content-security-policy": STRICT_POLICY }, send = atOnce) {
  const sent = [];
  const { origin, close } = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, origin);
    const file = pathname.slice(SUB_PATH.length).replace(/(^|\/)$/, "$1index.html");
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, file)).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    sent.push(file);
    response.writeHead(200, {
      "content-type": TYPES[extname(file)] ?? "text/plain",
      "access-control-allow-origin": "*",
      ...headers,
    });
    send(response, body, file);
  });
  return { url: origin + SUB_PATH, build: `${origin}${SUB_PATH}${BUILD}/`, origin, sent, close };
}

/** Someone else's page, on an origin of its own. */
export function serveHostPage(body, headers = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="/icon"><main>${body}</main>`;
  return listen((_request, response) => response.writeHead(200, { "content-type": "text/html", ...headers }).end(html));
}
