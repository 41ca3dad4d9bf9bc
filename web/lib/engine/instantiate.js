import { fetchOk, once } from "../page/loading.js";
import { watchStack } from "./errors.js";

/**
 * Makes a loader that fetches and starts a WebAssembly module once, and again only after a failure.
 * @param {URL} address
 * @param {(options: { module_or_path: WebAssembly.Module }) => Promise<object>} start
 */
export function lateWasm(address, start) {
  return once("WebAssembly", async () => {
    const module = await compile(address);
    watchStack(await start({ module_or_path: module }));
    return module;
  });
}

/**
 * A file of the site, in a browser or in Node.
 * @param {URL} address
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function bytesAt(address) {
  if (address.protocol !== "file:") return new Uint8Array(await (await fetchOk(address)).arrayBuffer());
  // In a variable, so that a bundler for browsers doesn't go looking for it.
  const files = "node:fs/promises";
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
  return readFile(address);
}

/** @param {URL} address */
async function compile(address) {
  if (address.protocol === "file:") return WebAssembly.compile(await bytesAt(address));
  const response = await fetchOk(address);
  // Streaming needs the right content type, which not every file server sends.
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}
