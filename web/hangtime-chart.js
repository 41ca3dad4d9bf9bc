// <hangtime-chart link="view=jump&fps=60,125">: a live chart, on any page of any origin.

/** @import { Controls } from "./wasm/explorer.js" */
import { AuthorsWords } from "./lib/controls/authors-words.js";
import { editWithoutLeftovers } from "./lib/controls/leftovers.js";
import { numberOf } from "./lib/controls/links.js";
import { namesIn, Sliders } from "./lib/controls/sliders.js";
import { connect } from "./lib/engine/client.js";
import { FigureView } from "./lib/figure/figure-view.js";
import { fit } from "./lib/figure/fit.js";
import { button, make } from "./lib/page/dom.js";
import { lateStyles } from "./lib/page/loading.js";
import { SITE, siteAt } from "./lib/page/site.js";
import { applyTheme, systemDark } from "./lib/page/theme.js";
import { controls as controlsOf } from "./wasm/explorer.js";

const OFF = ["0", "false", "off", "no"];

const loadStyles = lateStyles("base", "figure", "embed");

class HangtimeChart extends HTMLElement {
  static observedAttributes = ["link", "theme", "sliders", "inspector", "play", "steer", "site"];

  #root = this.attachShadow({ mode: "open" });
  #fallback = make("slot");
  #box = make("div", { class: "hangtime embed", lang: "en", hidden: "" });
  #inspector = make("div", { class: "inspector-box" });
  #explore = make("a", { class: "explore", target: "_blank", rel: "noopener" }, "Explore in Hangtime");
  #restart = button("Start again", () => this.#startAgain(), { hidden: "" });
  /** The link on show: the attribute's, until the reader changes it. */
  #link = "";
  /** The controls of the attribute's link, which every Reset returns to.
   * @type {Controls | undefined} */
  #authors;
  /** @type {AuthorsWords | undefined} */
  #words;
  #linkTheme = "auto";
  #awake = false;
  #sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#wake(), {
    rootMargin: "200px",
  });
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => fit(this.#box)));
  #onSystemTheme = () => this.#applyTheme();
  #edit = editWithoutLeftovers(
    () => this.#link,
    (link) => this.#go(link),
  );
  #view = new FigureView({ titleTag: "p", edit: this.#edit, go: (link) => this.#go(link) });
  #sliders = new Sliders(this.#edit);

  constructor() {
    super();
    this.#inspector.append(this.#view.inspector.element, this.#view.inspector.downloads);
    this.#box.append(
      this.#view.element,
      this.#sliders.element,
      this.#sliders.problem,
      this.#inspector,
      this.#view.table.element,
      make("div", { class: "row foot" }, this.#restart, this.#explore),
    );
    this.#root.append(this.#box, this.#fallback);
    this.#view.isAllowed = (setting) => namesIn(this.getAttribute("sliders") ?? "").includes(setting);
    this.#view.remedies.set("MissingMap", make("p", {}, "If you have its file, choose Explore in Hangtime."));
    this.#view.table.onFilled = () => fit(this.#box);
    // The fallback stays until there is a chart to replace it.
    this.#view.onShown = (isFigure) => {
      this.#box.hidden = false;
      this.#fallback.hidden = isFigure;
    };
  }

  get link() {
    return this.getAttribute("link") ?? "";
  }

  set link(link) {
    this.setAttribute("link", link);
  }

  connectedCallback() {
    // A link that was set before this module loaded is a plain property, which hides the accessor.
    if (Object.hasOwn(this, "link")) {
      const { link } = this;
      Reflect.deleteProperty(this, "link");
      this.link = link;
    }
    this.#sight.observe(this);
  }

  disconnectedCallback() {
    this.#awake = false;
    this.#sight.disconnect();
    this.#resizes.disconnect();
    systemDark.removeEventListener("change", this.#onSystemTheme);
    this.#view.release();
    this.#box.hidden = true;
    this.#fallback.hidden = false;
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "link") {
      this.#link = this.link;
      this.#authors = this.#words = undefined;
      this.#sliders.clear();
    }
    if (["link", "play", "steer"].includes(name)) this.#view.startAfresh(this.#isOn("steer"));
    if (this.#awake) this.#show(this.#link);
    // After a failure to load, this tries again.
    else if (this.isConnected) this.#sight.observe(this);
  }

  async #wake() {
    this.#sight.disconnect();
    try {
      const styles = loadStyles().then((sheets) => {
        this.#root.adoptedStyleSheets = sheets;
      });
      await Promise.all([styles, connect()]);
    } catch (error) {
      return this.#fail("This chart can't be shown", error);
    }
    if (!this.isConnected) return;
    this.#awake = true;
    systemDark.addEventListener("change", this.#onSystemTheme);
    const parts = this.#box.querySelectorAll(
      ".sentence, .notes, .formulas, .editor-box, .plot, .bar, .steering-box, .sliders, .inspector, .table",
    );
    for (const part of [this, ...parts]) this.#resizes.observe(part);
    this.#show(this.#link);
  }

  /** @param {string} link */
  #go(link) {
    this.#view.selection.settle();
    this.#show(this.#words?.keptTrue(link) ?? link);
  }

  #startAgain() {
    this.#words = undefined;
    this.#go(this.#authors?.link ?? this.link);
  }

  /** @param {string} link */
  #show(link) {
    this.#link = link;
    /** @type {Controls} */
    let controls;
    try {
      controls = controlsOf(link);
    } catch (error) {
      return this.#fail("This link can't be drawn", error);
    }
    this.#link = controls.typedLink;
    this.#authors ??= controls;
    this.#words ??= new AuthorsWords(this.#authors);
    this.#linkTheme = controls.theme;
    this.#applyTheme();
    this.#explore.href = new URL(`./?${controls.link}`, this.#explorer()).href;
    this.#explore.hidden = false;
    this.#restart.hidden = controls.studyLink === this.#authors.studyLink;
    const hasStep = [controls, this.#authors].some((each) => numberOf(each, "step") !== undefined);
    this.#inspector.hidden = !this.#isOn("inspector") && !hasStep;
    this.#box.classList.toggle("without-inspector", this.#inspector.hidden);
    const plays = this.#isOn("play") || numberOf(controls, "play") === 1;
    this.#view.playsByItself = () => plays;
    this.#box.classList.toggle("plays", plays);
    this.#sliders.update(this.getAttribute("sliders") ?? "", controls, this.#authors);
    this.#view.show(controls, { home: this.#authors });
  }

  /**
   * @param {string} title
   * @param {unknown} error
   */
  #fail(title, error) {
    this.#applyTheme();
    this.#view.showError(title, error, () => this.#wake());
    this.#sliders.clear();
    this.#explore.hidden = true;
    this.#restart.hidden = !this.#authors;
  }

  /** @param {string} name */
  #attribute(name) {
    return this.getAttribute(name)?.toLowerCase().replace(/\W/g, "");
  }

  /** @param {string} name */
  #isOn(name) {
    return !OFF.includes(this.#attribute(name) ?? "off");
  }

  /** The explorer's address. It is beside this script, unless that comes from a host that serves no pages. */
  #explorer() {
    const address = this.getAttribute("site")?.trim();
    return (address && siteAt(address)) || SITE;
  }

  #applyTheme() {
    const theme = this.#linkTheme !== "auto" ? this.#linkTheme : (this.#attribute("theme") ?? "auto");
    this.#view.setDark(applyTheme(this.#box, theme));
  }
}

if (!customElements.get("hangtime-chart")) customElements.define("hangtime-chart", HangtimeChart);
