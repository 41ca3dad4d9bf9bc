// What to practise, each thing with its price and a way to its worst moment.

/** @import { Opened } from "./opened.js" */
import { button, make } from "../../lib/page/dom.js";
import { demoFigure, showDemos } from "./figures.js";

/** @typedef {{ jump: number, seconds: number, length: number }} Worst `jump` is NaN for a flight that began with none. */

export class Lessons {
  #figure = demoFigure("coach");
  #list = make("ol", { class: "lessons" });
  element = this.#figure.element;
  #onPick;

  /** @param {(worst: Worst) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    // The list says all that its chart does.
    this.#figure.plot.element.replaceWith(this.#list);
  }

  release() {
    this.#figure.release();
    this.#list.replaceChildren();
  }

  /**
   * Resolves to the worst jump of the dearest fault that has one.
   * @param {Opened} demo
   */
  async show(demo) {
    if (!(await showDemos(this.#figure, [demo], { view: "coach" }))) return;
    const { columns = [], rows = [] } = this.#figure.plot.use((figure) => figure.markedRows()) ?? {};
    const lessons = rows.map((cells) => Object.fromEntries(columns.map(({ name }, place) => [name, cells[place]])));
    this.#list.replaceChildren(...lessons.map((lesson) => this.#item(lesson)));
    return lessons.map(({ jump }) => Number(jump)).find(Boolean);
  }

  /** @param {Record<string, string>} lesson */
  #item({ finding, advice, jump, seconds, length_ms }) {
    const [habit, price] = finding.split(": ");
    const heading = make("strong", {}, `${habit}: `, make("span", { class: "price" }, price));
    const item = make("li", {}, heading, make("p", { class: "how" }, advice));
    const worst = { jump: Number(jump), seconds: Number(seconds), length: Number(length_ms) / 1000 };
    const where = worst.jump ? `in jump ${jump}` : `at ${seconds} s`;
    if (worst.length) item.append(button(`See the worst, ${where}`, () => this.#onPick(worst)));
    return item;
  }
}
