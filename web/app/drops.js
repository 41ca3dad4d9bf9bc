// For the pages that are only read: a dropped file goes to the page that opens it.

import { onDrop } from "../lib/page/drops.js";
import { handOver } from "./handover.js";

onDrop(handOver);
