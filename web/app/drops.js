// For the pages that open no files themselves: a dropped file goes to the page that does.

import { attempt } from "../lib/page/attempt.js";
import { onDrop } from "../lib/page/drops.js";
import { lateModule } from "../lib/page/loading.js";

const loadOpener = lateModule(new URL("./files/opener.js", import.meta.url), () => import("./files/opener.js"));

onDrop((files, folders) =>
  attempt("That file can't be opened.", async () => (await loadOpener()).openDropped(files, folders)),
);
