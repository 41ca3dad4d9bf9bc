// The conformance suite's archive, which is fetched only when it is asked for.

import { once } from "../page/loading.js";
import { bytesAt } from "./instantiate.js";

export const loadArchive = once("suite of recordings", () =>
  bytesAt(new URL("../../../recordings.zip", import.meta.url)),
);
