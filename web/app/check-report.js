// How many files did: by rule, and one by one.

/** @import { CheckReport } from "../wasm/tools.js" */
import { button, make, tableOf } from "../lib/page/dom.js";

const FILES_AT_A_TIME = 50;
const RULE_COLUMNS = [
  { heading: "Rule", isText: true },
  ...["Match", "Fail here", "Fail else\u00adwhere", "Left out"].map((heading) => ({ heading, isText: false })),
];
const OUTCOMES = { passed: "matches", failed: "fails", "left out": "is left out", unreadable: "can't be read" };

/**
 * @param {CheckReport} report
 * @param {(file: number) => void} onChoose
 */
export function reportOf({ sentence, notes, rules, files }, onChoose) {
  const isSound = files.every(({ outcome }) => outcome === "passed" || outcome === "left out");
  const matches = isSound && !files.some(({ outcome }) => outcome === "passed") ? "" : `${isSound}`;
  const hint = "From the simplest rule up. A recording counts under every rule that it uses, but fails on only one.";
  return [
    make("div", { "data-matches": matches }, make("p", { class: "sentence", role: "status" }, sentence)),
    make(
      "div",
      { class: "report" },
      ...(rules.length
        ? [make("div", {}, make("h2", {}, "By rule"), byRule(rules), make("p", { class: "hint" }, hint))]
        : []),
      make("div", {}, make("h2", {}, "By file"), byFile(files, onChoose)),
    ),
    make("ul", { class: "notes" }, ...notes.map((note) => make("li", {}, note))),
  ];
}

/** @param {CheckReport["rules"]} rules */
function byRule(rules) {
  /** @type {(count: number, kind?: string) => HTMLElement} */
  const shown = (count, kind = "") => make("span", { class: count ? kind : "same" }, `${count}`);
  const rows = rules.map(({ name, about, passed, failed, blocked, leftOut }) => [
    make("span", {}, make("b", {}, name), make("small", {}, about)),
    shown(passed, "passed"),
    shown(failed, "failed"),
    shown(blocked),
    shown(leftOut),
  ]);
  return tableOf("Recordings by rule", RULE_COLUMNS, rows);
}

/**
 * @param {CheckReport["files"]} files
 * @param {(file: number) => void} onChoose
 */
function byFile(files, onChoose) {
  const list = make("ul");
  const more = button("Show more", showMore);

  /** @param {number} place */
  function item(place) {
    const { name, outcome, rule, about, words } = files[place];
    const choose = () => onChoose(place);
    const heading = outcome === "unreadable" ? make("b", {}, name) : button(name, choose, { class: "file" });
    const verdict = make("span", { class: outcome }, OUTCOMES[outcome], rule ? ` on ${rule}` : "");
    const subject = outcome === "failed" && about ? make("p", {}, about) : "";
    return make("li", {}, heading, " ", verdict, subject, outcome === "passed" ? "" : make("small", {}, words));
  }

  function showMore() {
    const end = Math.min(list.childElementCount + FILES_AT_A_TIME, files.length);
    while (list.childElementCount < end) list.append(item(list.childElementCount));
    more.hidden = end === files.length;
  }

  showMore();
  return make("div", { class: "files", tabindex: "0", role: "group", "aria-label": "Recordings by file" }, list, more);
}
