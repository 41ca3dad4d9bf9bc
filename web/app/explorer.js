// The explorer: a link in the address bar, and everything else drawn from it.

/** @import { EditOptions } from "../types/internal.js" */
/** @import { Choices } from "./choices.js" */
/** @import { WithheldWords } from "./withheld-words.js" */
/** @import { Controls } from "../wasm/explorer.js" */
import { editWithoutLeftovers } from "../lib/controls/leftovers.js";
import { edited, linkIn } from "../lib/controls/links.js";
import { FigureView } from "../lib/figure/figure-view.js";
import { attempt, failure } from "../lib/page/attempt.js";
import { button, make, nextTask, part } from "../lib/page/dom.js";
import { lateModule, lateStyles } from "../lib/page/loading.js";
import { applyTheme, systemDark } from "../lib/page/theme.js";
import { controls as controlsOf, withoutUnused } from "../wasm/explorer.js";
import { onTravel, remember, rememberedKeptLink } from "./history.js";
import { MapOffer } from "./maps/offer.js";
import { onNavigation, showNavigation } from "./navigation.js";
import { SeriesList } from "./series-list.js";
import { SettingsPanel } from "./settings-panel.js";

const OPENING_LINK = "view=jump&fps=60,125,333";

/** The link that the controls show and edit: the address', or for a bad one its mended form.
 * @type {Controls} */
let controls;

/** @type {Choices | undefined} */
let choices;

/** The keeper of the words that the link came with, if it has any.
 * @type {WithheldWords | undefined} */
let words;

const loadShare = lateModule(new URL("./share.js", import.meta.url), () => import("./share.js"));
const loadChoices = lateModule(new URL("./choices.js", import.meta.url), () => import("./choices.js"));
const loadChoiceStyles = lateStyles("choices");
const loadWords = lateModule(new URL("./withheld-words.js", import.meta.url), () => import("./withheld-words.js"));

const edit = editWithoutLeftovers(() => controls.typedLink, go);
const removeUnused = make(
  "p",
  {},
  button("Remove the settings that don't apply", () => go(withoutUnused(controls.typedLink))),
);
const offers = make("div", { class: "offers" }, removeUnused);

/**
 * Changes the figure on show.
 * @param {string} link
 * @param {EditOptions} [options]
 * @param {string} [keptLink]
 */
function go(link, options, keptLink = controls.keptLink) {
  view.selection.settle();
  const shown = words?.keptTrue(link) ?? link;
  show(shown, keptLink);
  remember(shown, controls.keptLink, options);
}

/**
 * Opens another figure.
 * @param {string} link
 * @param {string | undefined} keptLink
 */
function open(link, keptLink) {
  view.startAfresh();
  settings.startAfresh();
  show(link, keptLink);
}

/** Notes the words of a link that has just been opened, which were written for its own settings. */
function watchWords() {
  const authors = controls;
  words?.element.remove();
  words = undefined;
  if (!/&(title|subtitle|caption|label)=/.test(authors.link)) return;
  attempt("This link's own words may not suit other settings.", async () => {
    const { WithheldWords } = await loadWords();
    words?.element.remove();
    words = new WithheldWords(authors, (change) => go(change(controls.typedLink)));
    offers.append(words.element);
  });
}

const view = new FigureView({ titleTag: "h1", edit, go });
view.playsByItself = ({ hasPlayers }) => hasPlayers;
// The settings that are kept for other views belong to the same series, and change with them.
const series = new SeriesList((index, change = (link) => link) =>
  go(view.selection.choose(change(controls.typedLink), index), {}, change(controls.keptLink)),
);
const settings = new SettingsPanel(edit, view.selection.apart, series.element);

const maps = new MapOffer((link) => {
  view.release();
  view.startAfresh();
  go(link);
});
view.remedies.set("MissingMap", maps.remedy);

function linkInAddress() {
  // Trackers add parameters even to a bare address.
  const link = linkIn(location);
  return link.replace(/[?&#](utm_\w*|fbclid|gclid)=[^&#]*/gi, "") === "" ? OPENING_LINK : link;
}

/**
 * @param {string} link
 * @param {string | undefined} keptLink It has what the tabs should carry beside this link's own.
 */
function show(link, keptLink) {
  askForFigure(link, keptLink);
  showControls();
  showViewWords();
}

/** @type {typeof show} */
function askForFigure(link, keptLink) {
  failure.remove();
  try {
    view.anticipate(link);
    controls = controlsOf(link, keptLink);
    view.show(controls);
    part("share").hidden = false;
  } catch (error) {
    view.showError("This link can't be drawn", error);
    controls = controlsOf(/** @type {{ fix?: { link: string } }} */ (error).fix?.link ?? OPENING_LINK, keptLink);
    view.selection.follow(controls);
    part("share").hidden = true;
  }
}

function showControls() {
  const dark = applyTheme(document.documentElement, controls.theme);
  view.setDark(dark);
  series.update(controls, view.selection.index, dark);
  settings.update(controls, view.selection.index);
  maps.update(controls);
  document.querySelector(".explorer")?.classList.toggle("of-a-map", Boolean(controls.camera));
  removeUnused.hidden = withoutUnused(controls.typedLink) === controls.typedLink;
  showChoices();
}

function showChoices() {
  if (part("choices").hasAttribute("open")) choices?.update(controls, view.words);
}

/**
 * @param {string} link
 * @param {typeof go} [onEdited]
 */
function share(link, onEdited) {
  attempt("Share can't open.", async () => (await loadShare()).openShare(link, onEdited));
}

async function openChoices() {
  const [{ Choices }, styles] = await Promise.all([loadChoices(), loadChoiceStyles()]);
  if (!choices) {
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, ...styles];
    choices = new Choices(edit);
    part("choices").append(choices.element);
  }
  showChoices();
}

function showViewWords() {
  const { question, why } = controls;
  showNavigation(controls);
  document.title = `${question} · Hangtime`;
  if (part("why").textContent === why.join("")) return;
  part("why").replaceChildren(...why.map((paragraph) => make("p", {}, paragraph)));
}

/** Builds the page once the engine has loaded. Code is slow on its first run, so this takes several tasks. */
export async function start() {
  await nextTask();
  view.setDark(systemDark.matches);
  view.element.querySelector(".sentence")?.after(view.table.advice);
  view.underPlot.append(view.inspector.element);
  part("figure").replaceChildren(maps.element, view.element);
  askForFigure(linkInAddress(), rememberedKeptLink());
  await nextTask();
  view.element.querySelector(".details")?.after(view.related);
  view.element.append(offers);
  part("details").prepend(view.table.element);
  part("details").append(view.inspector.downloads);
  part("controls").prepend(settings.element);
  view.inspector.stepButtons.append(button("Share this step", () => share(edited(controls.link, { panel: "step" }))));
  view.table.element.open = view.formulas.open = true;
  document.body.classList.remove("loading");
  showControls();
  showViewWords();
  watchWords();

  onTravel(() => {
    open(linkInAddress(), rememberedKeptLink());
    watchWords();
  });
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) view.showError("That could not be done", error);
  });
  systemDark.addEventListener("change", showControls);
  view.onSelected = showControls;
  view.onDrawn = showChoices;
  part("share").addEventListener("click", () => share(controls.typedLink, go));
  part("choices").addEventListener("toggle", () => attempt("The figure's choices can't open.", openChoices));
  onNavigation((link, isExample) => {
    // A tab carries on from this figure, where an example starts afresh.
    const shown = isExample ? link : (words?.keptTrue(link) ?? link);
    open(shown, isExample ? undefined : controls.keptLink);
    if (isExample) watchWords();
    remember(shown, controls.keptLink);
    // The new figure may be shorter than the way that the page has been scrolled.
    if (part("figure").getBoundingClientRect().top < 0) scrollTo(0, 0);
  });
}
