// The link is the page's state. A whole gesture, such as a drag, makes one entry in the history.
// An entry also keeps the settings that its view lacks, so that the tabs can carry them on.

/** @import { EditOptions } from "../types/internal.js" */

/** Browsers refuse to rewrite the address many times a second. */
const WRITE_EVERY_MS = 350;

/** @type {object | undefined} */
let lastGesture;
/** @type {{ link: string, keptLink: string, isNew: boolean } | undefined} */
let unwritten;
let timer = 0;

function flush() {
  clearTimeout(timer);
  timer = 0;
  if (!unwritten) return;
  const { link, keptLink, isNew } = unwritten;
  const address = new URL(`?${link}`, location.href).href;
  try {
    history[isNew ? "pushState" : "replaceState"]({ keptLink }, "", address);
  } catch {
    // Safari throws where the others only refuse.
  }
  if (location.href === address) unwritten = undefined;
  else timer = window.setTimeout(flush, WRITE_EVERY_MS);
}

/**
 * @param {string} link
 * @param {string} keptLink The link with the settings that are kept for other views.
 * @param {EditOptions} [options]
 */
export function remember(link, keptLink, { gesture, continues, amends } = {}) {
  const carriesOn = amends || (gesture !== undefined && gesture === lastGesture);
  if (!carriesOn) flush();
  if (!carriesOn && !unwritten && location.search === `?${link}`) return;
  if (!amends) lastGesture = gesture;
  unwritten = { link, keptLink, isNew: !carriesOn || Boolean(unwritten?.isNew) };
  if (carriesOn && continues) timer ||= window.setTimeout(flush, WRITE_EVERY_MS);
  else flush();
}

/** @returns {string | undefined} */
export function rememberedKeptLink() {
  return history.state?.keptLink;
}

/** @param {() => void} listener */
export function onTravel(listener) {
  addEventListener("popstate", () => {
    unwritten = lastGesture = undefined;
    listener();
  });
}
