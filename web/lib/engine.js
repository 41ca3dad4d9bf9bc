// The WebAssembly, downloaded and compiled once however many charts ask for it.

import start from "../wasm/bindings.js";

const ADDRESS = new URL("../wasm/bindings_bg.wasm", import.meta.url);

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** Resolves once the bindings can be used, to the module that a Worker can share. */
export function loadEngine() {
  loading ??= load().catch((cause) => {
    loading = undefined;
    throw new Error(`Hangtime's WebAssembly could not be loaded: ${cause.message}`, { cause });
  });
  return loading;
}

async function load() {
  const module = await compile();
  await start({ module_or_path: module });
  return module;
}

async function compile() {
  if (ADDRESS.protocol === "file:") {
    // In a variable, so that a bundler for browsers doesn't go looking for it.
    const files = "node:fs/promises";
    return WebAssembly.compile(
      await (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(ADDRESS),
    );
  }
  const response = await fetch(ADDRESS);
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  // Streaming needs the right content type, which not every file server sends.
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}
