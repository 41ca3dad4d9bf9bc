// A demo's figure as a picture and a table. It has no link, since the file stays here.

/** @import { FigureView } from "../../lib/figure/figure-view.js" */
/** @import { Opened } from "./opened.js" */
import { edited } from "../../lib/controls/links.js";
import { fileControls } from "../../wasm/explorer.js";
import { openDialog } from "../share/dialog.js";
import { tableSection } from "../share/texts.js";

const MAX_STEM_LETTERS = 48;

/**
 * @param {FigureView} view
 * @param {Record<string, string>} changes The settings in which the export differs from the figure on show.
 */
export async function openExport({ asked, words }, changes) {
  if (!asked || !words) return;
  const files = /** @type {Opened[]} */ (asked.files);
  const query = edited(asked.controls.link, changes, {}, "demo");
  const settings = new URLSearchParams(query);
  const name = files[0].name.replace(/^.*\/|\.dm_\d+.*/gi, "").slice(0, MAX_STEM_LETTERS);
  const stem = ["hangtime", name, settings.get("view"), settings.get("jump")].join("-");
  await openDialog(query, {
    heading: "Export",
    files,
    controlsOf(query) {
      const controls = fileControls(query, "demo");
      const series = controls.series.map((each) => ({ ...each, label: "The player's name" }));
      return { ...controls, question: words.title, series };
    },
    fileStemOf: () => stem.replace(/[^a-z\d]+/gi, "-").replace(/-$/, ""),
    texts: [tableSection],
    extras: [],
  });
}
