/** The site's own folder. The build puts the scripts one folder down from it, under their version. */
export const SITE = new URL("../../../", import.meta.url);

/**
 * The folder of a site, from its address as people copy it: of the folder or of any page in it.
 * @param {string} address It may be relative to the page.
 * @returns {URL | undefined} Nothing unless it is on the web.
 */
export function siteAt(address) {
  let site;
  try {
    site = new URL(address, document.baseURI);
  } catch {
    return;
  }
  if (!["http:", "https:"].includes(site.protocol)) return;
  site.search = site.hash = "";
  site.pathname = site.pathname.replace(/\/([^/]*\.html)?$/, "").concat("/");
  return site;
}
