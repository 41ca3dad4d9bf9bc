// <hangtime-chart link="view=jump&fps=60,125">: a live chart, on any page of any origin.

import { Field } from "./lib/controls/field.js";
import { edited, numberOf } from "./lib/controls/links.js";
import { connect } from "./lib/engine/studies.js";
import { FigureView } from "./lib/figure/figure-view.js";
/** @import { Edit } from "./types/internal.js" */
/** @import { Controls } from "./wasm/bindings.js" */
import { arrange, make } from "./lib/page/dom.js";
import { applyTheme, systemDark } from "./lib/page/theme.js";
import { controls as controlsOf } from "./wasm/bindings.js";

/** @type {Promise<CSSStyleSheet[]> | undefined} */
let loadingStyles;

/** Adopted sheets need no inline style, so a host's content policy needn't allow any. */
function loadStyles() {
  loadingStyles ??= Promise.all(
    ["base", "figure", "embed"].map(async (name) => {
      const response = await fetch(new URL(`./styles/${name}.css`, import.meta.url));
      if (!response.ok)
        throw new Error(`Hangtime's styles could not be loaded: the server answered ${response.status}.`);
      return new CSSStyleSheet().replace(await response.text());
    }),
  );
  return loadingStyles;
}

class HangtimeChart extends HTMLElement {
  static observedAttributes = ["link", "theme", "sliders", "inspector"];

  #root = this.attachShadow({ mode: "open" });
  #fallback = make("slot");
  #box = make("div", { class: "hangtime embed", lang: "en", hidden: "" });
  #sliders = make("div", { class: "sliders" });
  #sliderProblem = make("p", { class: "problem", role: "alert" });
  #inspector = make("div");
  #explore = make("a", { class: "explore", target: "_blank", rel: "noopener" }, "Explore in Hangtime");
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** The link on show: the attribute's, until the reader changes it. */
  #link = "";
  #linkTheme = "auto";
  #awake = false;
  #sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#wake(), {
    rootMargin: "200px",
  });
  #onSystemTheme = () => this.#applyTheme();
  /** @type {Edit} */
  #edit = (changes, options) => this.#show(edited(this.#link, changes, options));
  #view = new FigureView("p", this.#edit, (link) => this.#show(link));

  constructor() {
    super();
    this.#inspector.append(this.#view.inspector.element);
    this.#box.append(
      this.#view.element,
      this.#sliders,
      this.#sliderProblem,
      this.#inspector,
      this.#view.table.element,
      this.#explore,
    );
    this.#root.append(this.#box, this.#fallback);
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
    this.#sight.observe(this);
  }

  disconnectedCallback() {
    this.#awake = false;
    this.#sight.disconnect();
    systemDark.removeEventListener("change", this.#onSystemTheme);
    this.#view.release();
    this.#box.hidden = true;
    this.#fallback.hidden = false;
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "link") {
      this.#link = this.link;
      this.#fields.clear();
    }
    if (this.#awake) this.#show(this.#link);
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
    this.#show(this.#link);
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
    this.#linkTheme = controls.theme;
    this.#applyTheme();
    this.#explore.href = new URL(`./?${controls.link}`, import.meta.url).href;
    this.#explore.hidden = false;
    this.#inspector.hidden = !this.hasAttribute("inspector") && numberOf(controls, "step") === undefined;
    this.#showSliders(controls);
    this.#view.showLink(controls);
  }

  /**
   * @param {string} title
   * @param {unknown} error
   */
  #fail(title, error) {
    this.#applyTheme();
    this.#view.showError(title, error);
    this.#sliders.replaceChildren();
    this.#explore.hidden = true;
  }

  #applyTheme() {
    const told = this.getAttribute("theme")?.trim().toLowerCase();
    this.#view.setDark(applyTheme(this.#box, this.#linkTheme !== "auto" ? this.#linkTheme : (told ?? "auto")));
  }

  /**
   * A setting that differs between series gets a slider for each.
   * @param {Controls} controls
   */
  #showSliders({ settings, series }) {
    const names = new Set(
      this.getAttribute("sliders")
        ?.toLowerCase()
        .match(/[^\s,]+/g),
    );
    const fields = settings
      .filter(({ name }) => names.delete(name))
      .flatMap((control) => {
        const isSplit = control.perSeries || this.#fields.has(`${control.name} 1`);
        return (isSplit ? [...series.keys()] : [undefined]).map((index) => {
          const key = `${control.name} ${index}`;
          const field = this.#fields.get(key) ?? new Field(control, this.#edit);
          this.#fields.set(key, field);
          field.update(control, index, index === undefined ? control.label : `${control.label} ${index + 1}`);
          return field.element;
        });
      });
    arrange(this.#sliders, fields);
    const known = settings.filter(({ slider }) => slider).map(({ name }) => name);
    this.#sliderProblem.textContent = names.size
      ? `sliders can't have "${[...names].join(", ")}": this chart has ${known.join(", ")}.`
      : "";
  }
}

if (!customElements.get("hangtime-chart")) customElements.define("hangtime-chart", HangtimeChart);
