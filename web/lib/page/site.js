/** The site's own folder. The build puts the scripts one folder down from it, under their version. */
export const SITE = new URL("../../../", import.meta.url);
