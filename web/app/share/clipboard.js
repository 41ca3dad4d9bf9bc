// Copying what may not be ready yet. A browser allows a copy only soon after a click, unless it is
// handed a promise of the content at once.

/** Firefox before 127 can copy only text, and a page that is not secure has no clipboard at all. */
export const copiesAnyType = "ClipboardItem" in window;

/**
 * @param {string} type
 * @param {Promise<Blob | string>} content
 */
export async function copyAs(type, content) {
  const blob = content.then((part) => new Blob([part], { type }));
  // The content's own failure says more than the clipboard's report of it.
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ [type]: blob })])]);
}

/** @param {Promise<string>} text */
export async function copyText(text) {
  if (copiesAnyType) await copyAs("text/plain", text);
  else await navigator.clipboard.writeText(await text);
}
