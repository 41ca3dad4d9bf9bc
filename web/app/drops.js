// For the pages that open no demos or recordings themselves: a dropped file goes to the page that does.

/** @import { MapHost } from "../types/internal.js" */
import { attempt } from "../lib/page/attempt.js";
import { onDrop } from "../lib/page/drops.js";
import { lateModule } from "../lib/page/loading.js";

const loadOpener = lateModule(new URL("./files/opener.js", import.meta.url), () => import("./files/opener.js"));

/** The explorer fills this in, since it shows maps itself.
 * @type {MapHost} */
export const mapHost = {};

/**
 * @param {File[]} files
 * @param {FileSystemEntry[]} folders
 */
export function openFiles(files, folders = []) {
  attempt("That file can't be opened.", async () => (await loadOpener()).openDropped(files, folders, mapHost));
}

onDrop(openFiles);
