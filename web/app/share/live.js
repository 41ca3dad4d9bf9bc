// A live chart: the sliders that its reader gets, its markup, and a preview of it.

/** @import { Shared } from "./dialog.js" */
import { messageOf } from "../../lib/engine/errors.js";
import { button, make } from "../../lib/page/dom.js";
import { lateModule } from "../../lib/page/loading.js";
import { ownMap } from "../../wasm/explorer.js";
import { SliderChoices } from "./slider-choices.js";
import { textSection } from "./text.js";

const loadElement = lateModule(
  new URL("../../hangtime-chart.js", import.meta.url),
  () => import("../../hangtime-chart.js"),
);

const NEEDS_CORS =
  "On another site it works only if this one sends the CORS header Access-Control-Allow-Origin: *, as GitHub Pages does.";
/** @type {Record<string, string>} */
const HINTS = {
  element: `For a page of your own. ${NEEDS_CORS}`,
  iframe: "For any page that allows a frame. The chart fits whatever height you give it.",
  template: `For a MediaWiki whose administrator has added the gadget. ${NEEDS_CORS}`,
};

/** @param {string | null | undefined} map */
function needOfMap(map) {
  if (!map || map === ownMap()) return "";
  return `Its readers need the map too: this site's host must put ${map}.bsp or ${map}.pk3 in its maps folder.`;
}

/** @param {Shared} shared */
export function liveSection(shared) {
  const choices = new SliderChoices();
  const text = textSection(shared, {
    title: "Live chart",
    formats: [
      ["element", "Custom element"],
      ["iframe", "Iframe"],
      ["template", "MediaWiki template"],
    ],
    textOf: (format) => shared.figure.snippet(format, shared.site, choices.chosen),
    hintOf: (format) => [HINTS[format], needOfMap(shared.controls.map)].join(" ").trim(),
  });
  text.element.append(choices.element);

  const chart = make("hangtime-chart");
  const preview = make("details", {}, make("summary", {}, "Preview of the live chart"));
  const showChart = () =>
    loadElement().catch((error) => {
      chart.replaceChildren(make("p", { class: "problem" }, messageOf(error)), button("Try again", showChart));
    });
  // It works the figure out afresh, which only an author who wants a live chart should wait for.
  preview.addEventListener("toggle", () => {
    if (!preview.open) return chart.remove();
    preview.append(chart);
    showChart();
  });
  const refresh = () => {
    choices.update(shared.controls.settings);
    text.refresh();
    const { link } = shared.figure.words();
    if (chart.getAttribute("link") !== link) chart.setAttribute("link", link);
    chart.setAttribute("sliders", choices.chosen.join(","));
  };
  choices.element.addEventListener("change", () => {
    preview.open = true;
    refresh();
  });
  return { element: make("div", { class: "share-live" }, text.element, preview), refresh };
}
