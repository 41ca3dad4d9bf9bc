// The build that has every view's study. It is fetched for the first view that `bindings` lacks.

import { lateModule } from "../page/loading.js";
import { lateBuild } from "./instantiate.js";

export const loadViews = lateBuild(
  lateModule(new URL("../../wasm/views.js", import.meta.url), () => import("../../wasm/views.js")),
  new URL("../../wasm/views_bg.wasm", import.meta.url),
);
