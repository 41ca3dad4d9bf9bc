// Files that are fetched after the page has opened, and so can fail by themselves.

/** A file of the site did not arrive. That is no fault of the reader's link or recording. */
export class LoadError extends Error {
  name = "LoadError";

  /**
   * @param {string} what
   * @param {unknown} cause
   */
  constructor(what, cause) {
    const detail = cause instanceof Error ? cause.message : cause;
    const advice = "Check the connection and try again. If the site has just been updated, reload the page.";
    super(`Hangtime's ${what} could not be loaded (${detail}). ${advice}`, { cause });
  }
}

/**
 * Makes a loader that runs once, and again only after a failure.
 * @template T
 * @param {string} what What a failure's message calls it.
 * @param {(failures: number) => Promise<T>} load
 */
export function once(what, load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  let failures = 0;
  return () => {
    loading ??= load(failures).catch((cause) => {
      loading = undefined;
      failures++;
      throw cause instanceof LoadError ? cause : new LoadError(what, cause);
    });
    return loading;
  };
}

/**
 * Makes a loader that imports a module once. A browser may remember that an address failed, so each
 * retry has its own.
 * @template T
 * @param {URL} address
 * @param {() => Promise<T>} load Imports it by name, which a bundler can follow.
 * @returns {() => Promise<T>}
 */
export function lateModule(address, load) {
  return once("script", (failures) =>
    failures ? import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}?retry=${failures}`) : load(),
  );
}

/** A host may have let the browser cache its refusal, so the next request for one of these goes past the cache.
 * @type {Set<string>} */
const refused = new Set();

/** @param {URL} address */
export async function fetchOk(address) {
  const response = await fetch(address, { cache: refused.has(address.href) ? "reload" : "default" });
  if (response.ok) return response;
  refused.add(address.href);
  throw new Error(`the server answered ${response.status}`);
}

/**
 * A loader of style sheets. Adopted ones need no inline style, so a content policy needn't allow any.
 * @param {...string} names
 */
export function lateStyles(...names) {
  /** @param {string} name */
  const sheet = async (name) => {
    const response = await fetchOk(new URL(`../../styles/${name}.css`, import.meta.url));
    return new CSSStyleSheet().replace(await response.text());
  };
  return once("styles", () => Promise.all(names.map(sheet)));
}
