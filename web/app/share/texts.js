// The figure as a link, as markup for an article, and as a table.

/** @import { Shared } from "./dialog.js" */
import { textSection } from "./text.js";

const FOR_PROGRAMS = ["csv", "json"];

/** @param {Shared} shared */
export function linkSection(shared) {
  return textSection(shared, { title: "Link", textOf: () => shared.figure.address(shared.site) });
}

/** @param {Shared} shared */
export function articleSection(shared) {
  const file = () => `${shared.fileStem}.png`;
  return textSection(shared, {
    title: "Article",
    formats: [
      ["mediawiki", "MediaWiki"],
      ["dokuwiki", "DokuWiki"],
      ["markdown", "Markdown"],
      ["html", "HTML"],
      ["bbcode", "BBCode"],
    ],
    textOf: (format) => shared.figure.snippet(format, shared.site, []),
    hintOf: (format) =>
      format === "bbcode"
        ? `Download the PNG, upload it, and paste this with its address in place of ${file()}.`
        : `Download the PNG, upload it as ${file()}, and paste this.`,
  });
}

/** @param {Shared} shared */
export function tableSection(shared) {
  return textSection(shared, {
    title: "Table",
    formats: [
      ["wikitext", "Wikitext"],
      ["markdown", "Markdown"],
      ["dokuwiki", "DokuWiki"],
      ["html", "HTML"],
      ["csv", "CSV"],
      ["json", "JSON"],
    ],
    textOf: (format) => shared.figure.table(format, FOR_PROGRAMS.includes(format) ? "names" : "words"),
    hintOf: (format) =>
      FOR_PROGRAMS.includes(format)
        ? "For programs: the columns' own names, and six decimals."
        : "For people: headings with units, and rounded numbers.",
    isFile: true,
  });
}
