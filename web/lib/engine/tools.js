// The second build of the WebAssembly, which also has exports, files and stepping.

import { lateModule } from "../page/loading.js";
import { lateWasm } from "./instantiate.js";

const loadScript = lateModule(new URL("../../wasm/tools.js", import.meta.url), () => import("../../wasm/tools.js"));
const loadWasm = lateWasm(new URL("../../wasm/tools_bg.wasm", import.meta.url), async (options) =>
  (await loadScript()).default(options),
);

/** Fetches the build on first use, and gives its script, ready to use. */
export const loadTools = async () => (await Promise.all([loadScript(), loadWasm()]))[0];
