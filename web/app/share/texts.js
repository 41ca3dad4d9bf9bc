// The figure as a link, as markup for an article, as a table, as a citation and as formulas.

/** @import { Shared } from "./dialog.js" */
import { make } from "../../lib/page/dom.js";
import { SITE } from "../../lib/page/site.js";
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
    textOf: (format) =>
      FOR_PROGRAMS.includes(format)
        ? shared.figure.table(format, "names")
        : shared.figure.table(format, "words", shared.site),
    hintOf: (format) =>
      FOR_PROGRAMS.includes(format)
        ? "For programs: the columns' own names, and six decimals."
        : "For people: headings with units, and rounded numbers.",
    isFile: true,
  });
}

/** @param {Shared} shared */
export function citationSection(shared) {
  const section = textSection(shared, {
    title: "Citation",
    formats: [
      ["ref", "MediaWiki <ref>"],
      ["citation", "Plain text"],
      ["file-page", "Upload's description"],
    ],
    textOf: (format) => shared.figure.snippet(format, shared.site, []),
  });
  /** @type {(page: string, text: string) => HTMLElement} */
  const manual = (page, text) => make("a", { href: new URL(`manual/${page}.html`, SITE).href, target: "_blank" }, text);
  section.element.append(
    make(
      "p",
      { class: "hint" },
      "A link keeps its meaning, and ",
      manual("CHANGELOG", "corrections are listed"),
      ". The GPL covers the program, and leaves a figure's licence to you. ",
      manual("articles", "Writing an article"),
      " has more.",
    ),
  );
  return section;
}

/** @param {Shared} shared */
export function formulaSection(shared) {
  const { element, refresh } = textSection(shared, {
    title: "Formula",
    formats: [
      ["wikitext", "MediaWiki <math>"],
      ["markdown", "Markdown"],
      ["html", "MathML"],
    ],
    textOf: (format) => shared.figure.formulas(format),
  });
  return {
    element,
    refresh() {
      element.hidden = shared.figure.words().formulas.length === 0;
      refresh();
    },
  };
}
