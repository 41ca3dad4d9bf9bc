// The first message is the compiled module; the rest are requests.

import { initSync } from "../../wasm/explorer.js";
import { watchStack } from "./errors.js";
import { Host } from "./host.js";

/** Short, so that a slider's next value never waits long behind stale work. */
const SLICE_MS = 3;

self.onmessage = ({ data: module }) => {
  watchStack(initSync({ module }));
  const host = new Host((reply) => self.postMessage(reply), SLICE_MS);
  self.onmessage = ({ data: request }) => host.handle(request);
  self.postMessage("ready");
};
