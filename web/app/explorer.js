// The explorer: a link in the address bar, and everything else drawn from it.

/** @import { Edit, EditOptions } from "../types/internal.js" */
/** @import { Controls } from "../wasm/bindings.js" */
import { edited, linkIn } from "../lib/controls/links.js";
import { messageOf } from "../lib/engine/errors.js";
import { FigureView } from "../lib/figure/figure-view.js";
import { arrange, make } from "../lib/page/dom.js";
import { lateModule } from "../lib/page/loading.js";
import { applyTheme, systemDark } from "../lib/page/theme.js";
import { controls as controlsOf } from "../wasm/bindings.js";
import { onTravel, remember, rememberedKeptLink } from "./history.js";
import { RecordingPanel } from "./recording-panel.js";
import { SeriesList } from "./series-list.js";
import { SettingsPanel } from "./settings-panel.js";

const OPENING_LINK = "view=jump&fps=60,125,333";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The link that the controls show and edit: the address', or for a bad one its mended form.
 * @type {Controls} */
let controls;

const shareFailure = make("p", { class: "error", role: "alert" });
const loadShare = lateModule(new URL("./share.js", import.meta.url), () => import("./share.js"));

/** @type {Edit} */
function edit(changes, options) {
  go(edited(controls.typedLink, changes, options), options);
}

/**
 * Changes the figure on show.
 * @param {string} link
 * @param {EditOptions} [options]
 * @param {string} [keptLink]
 */
function go(link, options, keptLink = controls.keptLink) {
  view.selection.settle();
  show(link, keptLink);
  remember(link, controls.keptLink, options);
}

/**
 * Opens another figure.
 * @param {string} link
 * @param {string | undefined} keptLink
 */
function open(link, keptLink) {
  view.inspector.stop();
  view.selection.unsettle();
  settings.forgetScopes();
  show(link, keptLink);
}

const view = new FigureView("h1", edit, go);
// The settings that are kept for other views belong to the same series, and change with them.
const series = new SeriesList((index, change = (link) => link) =>
  go(view.selection.choose(change(controls.typedLink), index), {}, change(controls.keptLink)),
);
const settings = new SettingsPanel(edit);
const recording = new RecordingPanel(view, onRecordingOpened, showAddress);

function onRecordingOpened() {
  document.body.classList.add("showing-recording");
  // It may have been dropped, or its button pressed, far below the verdict.
  scrollTo(0, 0);
}

function showAddress() {
  // Trackers add parameters even to a bare address.
  const link = linkIn(location);
  const isBare = link.replace(/[?&#](utm_\w*|fbclid|gclid)=[^&#]*/gi, "") === "";
  open(isBare ? OPENING_LINK : link, rememberedKeptLink());
}

/**
 * @param {string} link
 * @param {string | undefined} keptLink It has what the tabs should carry beside this link's own.
 */
function show(link, keptLink) {
  recording.close();
  document.body.classList.remove("showing-recording");
  shareFailure.remove();
  try {
    controls = controlsOf(link, keptLink);
    view.showLink(controls);
    part("share").hidden = false;
  } catch (error) {
    view.showError("This link can't be drawn", error);
    controls = controlsOf(/** @type {{ fix?: { link: string } }} */ (error).fix?.link ?? OPENING_LINK, keptLink);
    view.selection.follow(controls);
    part("share").hidden = true;
  }
  showControls();
  showViewWords();
}

function showControls() {
  const dark = applyTheme(document.documentElement, controls.theme);
  view.setDark(dark);
  series.update(controls, view.selection.index, dark);
  settings.update(controls, view.selection.index);
}

async function share() {
  shareFailure.remove();
  try {
    await (await loadShare()).openShare(controls);
  } catch (error) {
    shareFailure.textContent = `Share can't open. ${messageOf(error)}`;
    part("figure").prepend(shareFailure);
    scrollTo(0, 0);
  }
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
  view.onSelected = showControls;
  part("share").addEventListener("click", share);
  addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a[data-link]");
    if (!(anchor instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const link = anchor.search.slice(1);
    // A tab carries on from this figure, where an example starts afresh.
    open(link, part("views").contains(anchor) ? controls.keptLink : undefined);
    remember(link, controls.keptLink);
    // On a phone the examples are below the chart that they change.
    if (part("figure").getBoundingClientRect().top < 0) scrollTo(0, 0);
  });
}
