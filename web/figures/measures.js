// Ways of reading a value off the game. Each takes a link, and none stores a result.

/** @import { Hangtime, Stage } from "../types/api.js" */

/** @param {number[]} velocity */
export const speedOf = ([x, y]) => Math.hypot(x, y);

/** The game as it is, or with its rounding off. */
export class Bench {
  #hangtime;

  /**
   * @param {Hangtime} hangtime
   * @param {boolean} rounded
   */
  constructor(hangtime, rounded) {
    this.#hangtime = hangtime;
    this.rounded = rounded;
  }

  /** @param {string} link */
  #linkFor(link) {
    return this.rounded ? link : `${link}&snap=none`;
  }

  /** @param {string} link */
  player(link) {
    return this.#hangtime.createSimulation(this.#linkFor(link));
  }

  /**
   * A column of a link's table.
   * @param {string} link
   * @param {string} name
   */
  column(link, name) {
    const figure = this.#hangtime.computeFigure(this.#linkFor(link));
    figure.free();
    return figure.rows.map((row) => Number(row[name]));
  }

  /**
   * The stages of one command, for each series of a link that has a `step`.
   * @param {string} link
   */
  stages(link) {
    const figure = this.#hangtime.computeFigure(this.#linkFor(link));
    const step = Number(new URLSearchParams(link).get("step"));
    const seriesCount = new Set(figure.rows.map((row) => row.series)).size;
    const all = Array.from({ length: seriesCount }, (_, index) => figure.inspect(step, index + 1).stages);
    figure.free();
    return all;
  }

  /**
   * The last stage of this name, for each series.
   * @param {string} link
   * @param {Stage["name"]} name
   */
  stage(link, name) {
    return this.stages(link).map((stages) => /** @type {Stage} */ (stages.findLast((stage) => stage.name === name)));
  }

  /**
   * The share of the speed that friction takes, a second.
   * @param {string} link
   */
  friction(link) {
    return this.stage(link, "Friction").map(
      ({ before, after, ms }) => ((1 - speedOf(after) / speedOf(before)) * 1000) / ms,
    );
  }

  /**
   * The push as a share of the wish speed, a second.
   * @param {string} link
   */
  acceleration(link) {
    return this.stage(link, "Push").map(
      ({ before, after, ms, wishSpeed }) => ((speedOf(after) - speedOf(before)) * 1000) / ms / Number(wishSpeed),
    );
  }

  /** @param {string} link */
  wishSpeed(link) {
    return this.stage(link, "Push").map(({ wishSpeed }) => Number(wishSpeed));
  }

  /**
   * For each series, the gain each second at one speed.
   * @param {string} link
   * @param {number} speed
   * @param {string} name The column to use when rounding is on.
   */
  gain(link, speed, name) {
    const query = new URLSearchParams(link);
    query.set("min", `${speed}`);
    query.set("max", `${speed + 10}`);
    const gains = this.column(decodeURIComponent(`${query}`), this.rounded ? name : "gain");
    return gains.filter((_, row) => row % 2 === 0);
  }
}
