// The Known figures page. The claims appear at once, and their values as they are measured.

/** @import { Claim } from "./claims.js" */
/** @import { ShownFootnote } from "../wasm/tools.js" */
import { load } from "../hangtime.js";
import { messageOf } from "../lib/engine/errors.js";
import { loadTools } from "../lib/engine/tools.js";
import { make, nextTask } from "../lib/page/dom.js";
import { TOPICS } from "./claims.js";
import { judge, written } from "./verdict.js";

const status = /** @type {HTMLElement} */ (document.getElementById("status"));

/** @param {Claim} claim */
function card(claim) {
  const [unrounded, real, verdict] = [0, 1, 2].map(() => make("dd", {}, "…"));
  const quoted = make("dd", {}, written(claim.quoted, claim));
  if (claim.within !== undefined) quoted.append(make("small", {}, `within ${claim.within}%`));
  const values = Object.entries({ Quoted: quoted, "Rounding off": unrounded, "In the game": real, Verdict: verdict });
  const links = make(
    "span",
    { class: "claim-links" },
    make("a", { href: `./?${claim.link}`, "aria-label": `Chart: ${claim.claim}` }, "Chart"),
    make("a", { href: `#${claim.id}`, "aria-label": `Link to: ${claim.claim}` }, "Link"),
  );
  const sources = make("p", { class: "hint sources" });
  const element = make(
    "article",
    { class: "claim", id: claim.id },
    make("div", { class: "claim-head" }, make("h3", {}, claim.claim), links),
    make("dl", {}, ...values.map(([name, value]) => make("div", {}, make("dt", {}, name), value))),
    ...(claim.note ? [make("p", { class: "hint" }, claim.note)] : []),
    sources,
  );
  return { claim, element, unrounded, real, verdict, sources };
}

/**
 * A link to a rule's line or, for a game whose source is closed, how the rule is known.
 * @param {ShownFootnote} footnote
 */
function cited({ game, brief, text, code }) {
  if (!code) return `${game} (${brief})`;
  return make("a", { href: code[1], title: text }, `${code[0]} (${game}, ${brief})`);
}

const cards = TOPICS.flatMap(({ id, topic, claims }) => {
  const own = claims.map(card);
  document.getElementById("topics")?.append(make("a", { href: `#${id}` }, topic));
  status.parentElement?.append(make("section", { id }, make("h2", {}, topic), ...own.map(({ element }) => element)));
  return own;
});
// The browser looked for the anchor before it was there.
if (location.hash) location.replace(location.hash);

try {
  status.textContent = "Measuring…";
  const [hangtime, { footnote }] = await Promise.all([load(), loadTools()]);
  for (const { claim, sources } of cards) {
    const rules = claim.sources.map((source) => (source.includes(":") ? source.split(":") : ["quake3", source]));
    sources.append(
      ...rules.flatMap(([game, rule], index) => [index ? " · " : "Source: ", cited(footnote(game, rule))]),
    );
  }
  /** @type {string[]} */
  const verdicts = [];
  // A reader who followed a citation is looking at one claim, so that comes first.
  const start = Math.max(
    0,
    cards.findIndex(({ element }) => element.closest(":target")),
  );
  for (const { claim, unrounded, real, verdict } of [...cards.slice(start), ...cards.slice(0, start)]) {
    const judged = judge(hangtime, claim);
    unrounded.textContent = written(judged.unrounded, claim);
    real.textContent = written(judged.real, claim);
    verdict.textContent = verdict.dataset.verdict = judged.verdict;
    verdicts.push(judged.verdict);
    await nextTask();
  }
  /** @param {string} wanted */
  const count = (wanted) => verdicts.filter((verdict) => verdict === wanted).length;
  status.textContent = `Of ${cards.length} claims, ${count("Holds")} hold, ${count("Only without rounding")} hold only without rounding, and ${count("Does not hold")} do not hold.`;
} catch (error) {
  status.className = "error";
  status.textContent = messageOf(error);
}
