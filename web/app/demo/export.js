// A demo's figure as a picture and a table. It has no link, since the file stays here.

/** @import { Kind } from "../share/dialog.js" */
/** @import { Opened } from "./opened.js" */
import { loadTools } from "../../lib/engine/tools.js";
import { openDialog } from "../share/dialog.js";
import { tableSection } from "../share/texts.js";
import { queryOf } from "./opened.js";

const MAX_STEM_LETTERS = 48;

/**
 * @param {Opened[]} demos
 * @param {Record<string, string | number>} settings
 * @param {string} title The figure's own.
 */
export async function openExport(demos, settings, title) {
  const { demoControls, demoWithSettings } = await loadTools();
  const name = demos[0].name.replace(/^.*\/|\.dm_\d+.*/gi, "").slice(0, MAX_STEM_LETTERS);
  const stem = ["hangtime", name, settings.view, settings.jump ?? ""].join("-");
  /** @type {Kind} */
  const kind = {
    heading: "Export",
    controlsOf(query) {
      const { link, settings, seriesCount } = demoControls(query);
      const series = Array(seriesCount).fill({ label: "The player's name" });
      return { link, typedLink: link, studyLink: link, question: title, series, settings };
    },
    edited: (link, changes, options) =>
      demoWithSettings(link, Object.keys(changes), Object.values(changes), options?.series),
    sourceOf: (link) => ({ demos: demos.map(({ id }) => id), link }),
    fileStemOf: () => stem.replace(/[^a-z\d]+/gi, "-").replace(/-$/, ""),
    texts: [tableSection],
    extras: [],
  };
  await openDialog(kind, queryOf(demos, settings));
}
