// The larger build, which also has exports, recordings and stepping. Import it only on demand.

import * as tools from "../../wasm/tools.js";
import { once } from "./instantiate.js";

const load = once(new URL("../../wasm/tools_bg.wasm", import.meta.url), tools.default);

export async function loadTools() {
  await load();
  return tools;
}
