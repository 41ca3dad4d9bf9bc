// The place of the explorer's choice of map. Its code is fetched when a link first names one.

/** @import { OpenedMaps } from "../../types/internal.js" */
/** @import { Controls } from "../../wasm/explorer.js" */
/** @import { MapChoice } from "./choice.js" */
import { edited } from "../../lib/controls/links.js";
import { attempt } from "../../lib/page/attempt.js";
import { make } from "../../lib/page/dom.js";
import { lateModule, lateStyles } from "../../lib/page/loading.js";
import { mapHost, openFiles } from "../drops.js";

const loadChoice = lateModule(new URL("./choice.js", import.meta.url), () => import("./choice.js"));
const loadStyles = lateStyles("map-choice");

export class MapOffer {
  element = make("div", { hidden: "" });
  /** What to do about a map that is missing. */
  remedy = make(
    "p",
    {},
    "Choose Open a map, or drop its .bsp or .pk3 here. The file never leaves your browser, and the link stays as it is.",
  );
  /** @type {MapChoice | undefined} */
  #choice;
  /** @type {Controls | undefined} */
  #controls;
  #go;

  /** @param {(link: string) => void} go It works the figure out afresh, even for the link on show. */
  constructor(go) {
    this.#go = go;
    mapHost.show = (opened, usualLink) => this.#showOpened(opened, usualLink);
  }

  /** @param {Controls} controls */
  update(controls) {
    const { map } = controls;
    this.#controls = controls;
    mapHost.wanted = map ?? undefined;
    this.element.hidden = !map;
    if (!map) return;
    attempt("The choice of maps can't open.", async () => {
      const [{ MapChoice }, styles] = await Promise.all([loadChoice(), loadStyles()]);
      if (!this.#choice) {
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, ...styles];
        const choose = (/** @type {string} */ name) => this.#go(edited(this.#controls?.typedLink ?? "", { map: name }));
        this.#choice = new MapChoice(choose, openFiles);
        this.element.append(this.#choice.element);
      }
      await this.#choice.update(this.#controls?.map ?? map);
    });
  }

  /**
   * The map that a link was waiting for leaves the link as it is.
   * @param {OpenedMaps} opened
   * @param {string} usualLink
   */
  #showOpened({ name, checksum }, usualLink) {
    const { map, typedLink = "" } = this.#controls ?? {};
    if (!map) this.#go(usualLink);
    else this.#go(map === name ? typedLink : edited(typedLink, { map: name, sha256: checksum }));
    this.#choice?.refresh();
  }
}
