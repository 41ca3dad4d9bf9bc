// The explorer's links to other figures: the groups, the views of the present one, and its examples.

/** @import { Controls } from "../wasm/explorer.js" */
import { arrange, make, part } from "../lib/page/dom.js";

/**
 * Keeps the anchors that are there.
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

/** @param {Controls} controls */
export function showNavigation({ tabs, examples, view, link }) {
  const present = tabs.find((tab) => tab.view === view)?.group;
  for (const anchor of part("groups").children) {
    const first = tabs.find(({ group }) => group === anchor.textContent);
    if (!first) continue;
    anchor.setAttribute("href", `?${first.link}`);
    anchor.setAttribute("data-link", "");
    anchor.ariaCurrent = first.group === present ? "true" : null;
  }
  const siblings = tabs.filter(({ group }) => group === present);
  showLinks(part("views"), siblings, (index) => siblings[index].view === view);
  part("views").classList.toggle("alone", siblings.length === 1);
  showLinks(part("examples"), examples, (index) => examples[index].link === link);
}

/** @param {(link: string, isExample: boolean) => void} follow */
export function onNavigation(follow) {
  addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a[data-link]");
    if (!(anchor instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow(anchor.search.slice(1), part("examples").contains(anchor));
  });
}
