// The larger build, which also has exports, recordings and stepping. It is fetched on demand.

import { lateModule } from "../page/loading.js";
import { lateWasm } from "./instantiate.js";

const loadScript = lateModule(new URL("../../wasm/tools.js", import.meta.url), () => import("../../wasm/tools.js"));
const loadWasm = lateWasm(new URL("../../wasm/tools_bg.wasm", import.meta.url), async (options) =>
  (await loadScript()).default(options),
);

export async function loadTools() {
  const [tools] = await Promise.all([loadScript(), loadWasm()]);
  return tools;
}
