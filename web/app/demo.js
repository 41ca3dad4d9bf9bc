// demo.html: which demos are open, and whose play is shown. No file goes further than this browser.

import { connect } from "../lib/engine/client.js";
/** @import { KnownFile, OpenedMaps } from "../types/internal.js" */
/** @import { Opened } from "./demo/opened.js" */
import { messageOf } from "../lib/engine/errors.js";
import { loadTools } from "../lib/engine/tools.js";
import { make, part, setOptions } from "../lib/page/dom.js";
import { fetchOk } from "../lib/page/loading.js";
import { SITE } from "../lib/page/site.js";
import { demoFigure, showDemos } from "./demo/figures.js";
import { lineUp, mapNameOf, openDemo } from "./demo/opened.js";
import { PlayView } from "./demo/play-view.js";
import { Shelf } from "./demo/shelf.js";
import { openFilesHere, pickWith } from "./files/opener.js";

const EXAMPLES = ["sloppy-bot.dm_68", "regular-bot.dm_68"];
const MAX_DEMOS = 2;

const progress = /** @type {HTMLProgressElement} */ (part("progress"));
const playerMenu = /** @type {HTMLSelectElement} */ (part("player"));
const playView = new PlayView();
const race = demoFigure("lead", { hasReadout: true, hasZoom: true });
const shelf = new Shelf((file) => open([file]), compareWith);

/** @type {Opened[]} */
let demos = [];
/** The one whose play is on show.
 * @type {Opened | undefined} */
let shown;
/** Aborted when later files take the place of those being read. */
let reading = new AbortController();

/**
 * One demo is shown, two are raced, and more are listed to choose among.
 * @param {KnownFile[]} files There are none if they came from a folder with no demos.
 */
function receive(files) {
  const listed = files.filter(({ kind }) => kind === "demo").map(({ file }) => file);
  if (files.length === 0) {
    showProblems(["That folder has no demos in it. Their names end in .dm_68, .dm_91 or the like."]);
  } else if (listed.length > MAX_DEMOS) {
    shelf.fill(listed);
    open(listed.slice(0, 1));
  } else {
    open(files.map(({ file }) => file));
  }
}

/** @param {File | undefined} rival */
function compareWith(rival) {
  const kept = demos.slice(0, 1);
  if (rival) open([rival], kept);
  else if (kept.length > 0) show(kept);
}

/**
 * What is on show stays there unless a new file can be read.
 * @param {File[]} files
 * @param {Opened[]} [kept] The demos to compare them with.
 */
async function open(files, kept = []) {
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  const opened = [...kept];
  const problems = [];
  progress.removeAttribute("value");
  progress.hidden = false;
  showProblems([]);
  // It may have been dropped far below.
  scrollTo(0, 0);
  for (const file of files) {
    if (opened.length === MAX_DEMOS) {
      problems.push("Two demos can be open at once, so the rest were left out.");
      break;
    }
    try {
      opened.push(await openDemo(file, signal, (fraction) => Object.assign(progress, { value: fraction })));
    } catch (error) {
      problems.push(`${file.name}: ${messageOf(error)}`);
    }
    if (signal.aborted) return closeAll(opened, demos);
  }
  progress.hidden = true;
  showProblems(problems);
  if (opened.length > kept.length) show(opened);
}

/** @param {string[]} names */
async function openExamples(names) {
  /** @param {string} name */
  const fetched = async (name) => new File([await (await fetchOk(new URL(`demos/${name}`, SITE))).blob()], name);
  try {
    await open(await Promise.all(names.map(fetched)));
  } catch (error) {
    showProblems([`The example could not be loaded (${messageOf(error)}). Check the connection and try again.`]);
  }
}

/** @param {string[]} problems */
function showProblems(problems) {
  part("problem").replaceChildren(...problems.map((text) => make("p", {}, text)));
  part("problem").hidden = problems.length === 0;
}

/**
 * @param {Opened[]} all
 * @param {Opened[]} except
 */
function closeAll(all, except) {
  for (const demo of all) if (!except.includes(demo)) demo.close();
}

/** @param {Opened[]} opened One or two. */
function show(opened) {
  // Export may be open on a demo that is about to go.
  document.querySelector("dialog")?.close();
  closeAll(demos, opened);
  demos = opened;
  shelf.mark(demos.map(({ file }) => file));
  const isRace = demos.length > 1;
  // The button that was pressed may be about to go.
  if (part("openers").contains(document.activeElement)) part("choose").focus();
  document.body.classList.add("has-file");
  part("file-name").textContent = demos.map(({ name }) => name).join(" and ");
  part("compare").hidden = isRace;
  part("stop-comparing").hidden = part("race").hidden = part("one-run").hidden = !isRace;
  race.startAfresh();
  part("play").hidden = false;

  /** @type {[value: string, label: string][]} */
  const options = demos.flatMap(({ name, players }, side) =>
    players.map(({ label }, player) => [`${side} ${player}`, isRace ? `${name}: ${label}` : label]),
  );
  setOptions(playerMenu, options);
  playerMenu.value = `0 ${demos[0].player}`;
  part("whose").hidden = options.length < 2;
  showPlayer(demos[0]);
}

/** @param {Opened} demo */
function showPlayer(demo) {
  lineUp(demos);
  if (demos.length > 1) showDemos(race, demos, { view: "race" });
  shown = demo;
  playView.show(demo);
}

/**
 * A map that has been dropped is for the open demo, if there is one.
 * @param {OpenedMaps} map
 * @param {string} link The map by itself.
 */
function showMap({ name }, link) {
  const wanted = mapNameOf(shown);
  if (!shown || !wanted) location.href = new URL(`./?${link}`, SITE).href;
  else if (name === wanted) {
    showProblems([]);
    showPlayer(shown);
  } else {
    showProblems([
      `This demo is on ${wanted}, and that file has no such map. It has ${name}, which is kept under Maps.`,
    ]);
    scrollTo(0, 0);
  }
}

part("play").append(playView.element);
part("race").append(race.element);
race.element.append(race.table.element);
race.playsByItself = () => true;
openFilesHere({
  page: "demo.html",
  open: receive,
  get wanted() {
    return mapNameOf(shown);
  },
  show: showMap,
});
pickWith("compare", "rival-picker", (files) => open(files, demos));
part("stop-comparing").addEventListener("click", () => compareWith(undefined));
part("example").addEventListener("click", () => openExamples(EXAMPLES.slice(0, 1)));
part("example-race").addEventListener("click", () => openExamples(EXAMPLES));
playerMenu.addEventListener("change", () => {
  const [side, player] = playerMenu.value.split(" ").map(Number);
  demos[side].player = player;
  showPlayer(demos[side]);
});
part("openers").removeAttribute("disabled");
// A failure is reported when a file is opened.
Promise.all([connect(), loadTools()]).catch(() => {});
