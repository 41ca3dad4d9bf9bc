// The first build of the WebAssembly, downloaded and compiled once however many charts ask for it.

import start from "../../wasm/explorer.js";
import { lateWasm } from "./instantiate.js";

/** Loads all that a link needs. It resolves to the compiled module, which a Worker can share. */
export const loadExplorer = lateWasm(new URL("../../wasm/explorer_bg.wasm", import.meta.url), start);
