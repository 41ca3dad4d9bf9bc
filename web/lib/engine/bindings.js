// The WebAssembly, downloaded and compiled once however many charts ask for it.

import * as bindings from "../../wasm/bindings.js";
import { lateWasm } from "./instantiate.js";

/** All that a chart needs. It resolves to the compiled module, which a Worker can share. */
export const loadEngine = lateWasm(new URL("../../wasm/bindings_bg.wasm", import.meta.url), bindings.default);
