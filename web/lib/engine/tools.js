// The largest build, which also has exports, recordings and stepping. It is fetched on demand.

import { lateModule } from "../page/loading.js";
import { lateBuild } from "./instantiate.js";

export const loadTools = lateBuild(
  lateModule(new URL("../../wasm/tools.js", import.meta.url), () => import("../../wasm/tools.js")),
  new URL("../../wasm/tools_bg.wasm", import.meta.url),
);
