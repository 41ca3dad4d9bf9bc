// The button that lets the reader steer, and the place where they do. Its code is fetched when it is wanted.

/** @import { Steering } from "./steering.js" */
import { messageOf } from "../engine/errors.js";
import { button, make } from "../page/dom.js";
import { lateModule } from "../page/loading.js";

const loadSteering = lateModule(new URL("./steering.js", import.meta.url), () => import("./steering.js"));

export class SteeringOffer {
  opener = button("Steer it", () => this.#toggle(true), { class: "button primary", hidden: "" });
  #back = button("Back", () => this.#toggle(false));
  element = make("div", { class: "steering-box", hidden: "" });
  /** @type {Steering | undefined} */
  #steering;
  /** The round that should be on show, if any.
   * @type {[link: string, series: number] | undefined} */
  #wanted;
  #dark = false;
  #onToggle;

  /** @param {(isSteering: boolean) => void} onToggle */
  constructor(onToggle) {
    this.#onToggle = onToggle;
  }

  /**
   * @param {string | undefined} link Without one there is nothing to steer.
   * @param {number} series
   * @param {boolean} isSteering
   */
  update(link, series, isSteering) {
    this.opener.hidden = !link;
    this.element.hidden = !isSteering;
    this.#wanted = link && isSteering ? [link, series] : undefined;
    if (this.#wanted) this.#show();
    else this.#steering?.clear();
  }

  /** @param {boolean} dark */
  setDark(dark) {
    this.#dark = dark;
    this.#steering?.plot.setDark(dark);
  }

  /** @param {boolean} isSteering */
  async #toggle(isSteering) {
    this.#onToggle(isSteering);
    if (!isSteering) return this.opener.focus();
    await this.#show();
    this.#steering?.focus();
  }

  async #show() {
    try {
      const { Steering } = await loadSteering();
      if (!this.#steering) {
        this.#steering = new Steering();
        this.#steering.buttons.append(this.#back);
        this.element.replaceChildren(this.#steering.element);
      }
      this.#steering.plot.setDark(this.#dark);
      if (this.#wanted) this.#steering.show(...this.#wanted);
    } catch (error) {
      this.#steering = undefined;
      this.element.replaceChildren(make("p", { class: "problem", role: "alert" }, messageOf(error)), this.#back);
    }
  }
}
