// The link is the page's state. A whole drag makes one entry in the history.

/** Browsers refuse to rewrite the address many times a second. */
const WRITE_EVERY_MS = 350;

let dragging = false;
let timer = 0;
let unwritten = "";

function flush() {
  clearTimeout(timer);
  timer = 0;
  if (unwritten) history.replaceState(null, "", `?${unwritten}`);
  unwritten = "";
}

/**
 * @param {string} link
 * @param {boolean} continues More changes of the same drag follow.
 */
export function remember(link, continues) {
  if (dragging) {
    unwritten = link;
    if (continues) timer ||= window.setTimeout(flush, WRITE_EVERY_MS);
    else flush();
  } else if (location.search === `?${link}`) {
    return;
  } else {
    history.pushState(null, "", `?${link}`);
  }
  dragging = continues;
}

/** Ends a drag that had no last event, so that the next change gets an entry of its own. */
export function endDrag() {
  flush();
  dragging = false;
}

/** @param {() => void} listener */
export function onTravel(listener) {
  addEventListener("popstate", () => {
    unwritten = "";
    endDrag();
    listener();
  });
}
