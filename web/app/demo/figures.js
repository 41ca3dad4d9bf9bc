// How the demo page sets up each of its figures, and asks for them.

/** @import { Opened } from "./opened.js" */
import { FigureView } from "../../lib/figure/figure-view.js";
import { attempt } from "../../lib/page/attempt.js";
import { button } from "../../lib/page/dom.js";
import { lateModule } from "../../lib/page/loading.js";
import { followSystemTheme } from "../../lib/page/theme.js";
import { mapNameOf } from "./opened.js";

const loadExport = lateModule(new URL("./export.js", import.meta.url), () => import("./export.js"));

/**
 * A figure with its notes above its chart, and a button that exports it.
 * @param {string} id
 * @param {Partial<ConstructorParameters<typeof FigureView>[0]>} [options]
 * @param {Record<string, string>} [exportedAs] The settings that Export changes, to show more than is drawn here.
 */
export function demoFigure(id, options = {}, exportedAs = {}) {
  const view = new FigureView({ titleTag: "h2", failureTitle: "", hasReadout: false, hasZoom: false, ...options });
  const openExport = async () => (await loadExport()).openExport(view, exportedAs);
  const exporter = button("Export", () => attempt("Export can't open.", openExport));
  view.element.id = id;
  view.element.querySelector(".sentence")?.after(...view.element.querySelectorAll(".notes"));
  view.actions.append(exporter);
  view.onShown = () => exporter.setAttribute("aria-label", `Export: ${view.words?.title}`);
  followSystemTheme(view);
  return view;
}

/**
 * Shows a figure of each demo's chosen player. It resolves to nothing if that is refused or overtaken.
 * @param {FigureView} view
 * @param {Opened[]} demos
 * @param {Record<string, string | number>} settings
 */
export function showDemos(view, demos, settings) {
  const clock = demos.length === 1 && { zero: demos[0].zero };
  const pairs = Object.entries({ ...settings, ...clock, player: demos.map(({ player }) => player + 1) });
  const files = demos.map((demo) => ({ ...demo, map: mapNameOf(demo) }));
  return view.showFiles(pairs.map(([name, value]) => `${name}=${value}`).join("&"), files);
}
