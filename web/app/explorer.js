// The explorer: a link in the address bar, and everything else drawn from it.

import { edited, linkIn } from "../lib/controls/links.js";
import { FigureView } from "../lib/figure/figure-view.js";
/** @import { Edit } from "../types/internal.js" */
/** @import { Controls } from "../wasm/bindings.js" */
import { arrange, make } from "../lib/page/dom.js";
import { applyTheme, systemDark } from "../lib/page/theme.js";
import { controls as controlsOf } from "../wasm/bindings.js";
import { endDrag, onTravel, remember } from "./history.js";
import { RecordingPanel } from "./recording-panel.js";
import { SeriesList } from "./series-list.js";
import { SettingsPanel } from "./settings-panel.js";

const OPENING_LINK = "view=jump&fps=60,125,333";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The link that the controls show and edit: the address', or for a bad one its mended form.
 * @type {Controls} */
let controls;

/** @type {Edit} */
function edit(changes, options = {}) {
  const link = edited(controls.link, changes, options);
  remember(link, options.continues ?? false);
  show(link);
}

/** @param {string} link */
function go(link) {
  endDrag();
  remember(link, false);
  show(link);
}

const view = new FigureView("h1", edit, go);
const series = new SeriesList(go, showControls);
const settings = new SettingsPanel(edit);
const recording = new RecordingPanel(view, () => document.body.classList.add("showing-recording"), showAddress);

function showAddress() {
  // Trackers add parameters even to a bare address.
  const link = linkIn(location);
  show(link.replace(/[?&#](utm_\w*|fbclid|gclid)=[^&#]*/gi, "") === "" ? OPENING_LINK : link);
}

/** @param {string} link */
function show(link) {
  recording.close();
  document.body.classList.remove("showing-recording");
  try {
    controls = controlsOf(link);
    view.showLink(controls);
    part("share").hidden = false;
  } catch (error) {
    view.showError("This link can't be drawn", error);
    controls = controlsOf(/** @type {{ fix?: { link: string } }} */ (error).fix?.link ?? OPENING_LINK);
    part("share").hidden = true;
  }
  showControls();
  showViewWords();
}

function showControls() {
  const dark = applyTheme(document.documentElement, controls.theme);
  view.setDark(dark);
  series.update(controls, dark);
  settings.update(controls, series.chosen);
}

/**
 * Shows links to other figures, keeping the anchors that are there.
 * @param {HTMLElement} parent
 * @param {{ label: string, link: string }[]} links
 * @param {(index: number) => boolean} isCurrent
 */
function showLinks(parent, links, isCurrent) {
  const anchors = links.map(({ label, link }, index) => {
    const anchor = parent.children[index] ?? make("a", { "data-link": "" });
    anchor.setAttribute("href", `?${link}`);
    anchor.ariaCurrent = isCurrent(index) ? "page" : null;
    if (anchor.textContent !== label) anchor.textContent = label;
    return anchor;
  });
  arrange(parent, anchors);
}

function showViewWords() {
  const { tabs, examples, question, why } = controls;
  showLinks(part("views"), tabs, (index) => tabs[index].view === controls.view);
  showLinks(part("examples"), examples, (index) => examples[index].link === controls.link);
  if (document.title === `${question} · Hangtime`) return;
  document.title = `${question} · Hangtime`;
  part("why").replaceChildren(...why.map((paragraph) => make("p", {}, paragraph)));
  // Measuring now would lay the whole page out an extra time.
  requestAnimationFrame(centreTab);
}

function centreTab() {
  const strip = part("tabs");
  const tab = /** @type {HTMLElement} */ (part("views").querySelector("[aria-current]"));
  strip.scrollLeft = tab.offsetLeft - strip.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2;
}

/** Call it once the engine has loaded. */
export function start() {
  part("figure").replaceChildren(view.element, view.inspector.element);
  part("details").prepend(view.table.element);
  part("controls").prepend(series.element, settings.element);
  part("sidebar").append(recording.element);
  view.table.element.open = true;
  document.body.classList.remove("loading");
  showAddress();

  onTravel(showAddress);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) view.showError("That could not be done", error);
  });
  systemDark.addEventListener("change", showControls);
  part("share").addEventListener("click", async () => (await import("./share.js")).openShare(controls.link));
  // Back at its first value, a slider sends no last event.
  addEventListener("pointerup", (event) => event.target instanceof HTMLInputElement && setTimeout(endDrag));
  addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a[data-link]");
    if (!(anchor instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(anchor.search.slice(1));
    // On a phone the examples are below the chart that they change.
    if (part("figure").getBoundingClientRect().top < 0) scrollTo(0, 0);
  });
}
