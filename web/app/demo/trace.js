// Where a player is at any moment, for a cursor that can't wait for the Worker.

const [SECONDS, X, Y, SPEED, IS_LINKED] = [0, 1, 2, 3, 4];
const VALUES = 5;

export class Trace {
  #values;
  #zero;

  /**
   * @param {Float32Array} values For each snapshot: its seconds, x, y and speed, and 1 if it is linked to the last.
   * @param {number} [zero] The second that times are counted from.
   */
  constructor(values, zero = 0) {
    this.#values = values;
    this.#zero = zero;
    this.length = values.length / VALUES;
    /** Its first and its last moment, in seconds. */
    this.whole = [this.#get(0, SECONDS), this.#get(this.length - 1, SECONDS)];
  }

  /**
   * Between two snapshots it is in between. There is none while the player is dead or unseen.
   * @param {number} seconds
   */
  at(seconds) {
    const index = this.#lastBy(seconds);
    const next = Math.min(index + 1, this.length - 1);
    const [from, to] = [this.#get(index, SECONDS), this.#get(next, SECONDS)];
    const isLinked = this.#get(next, IS_LINKED) === 1;
    if (!isLinked && seconds - from > 0.001) return;
    const share = isLinked && to > from ? Math.min((seconds - from) / (to - from), 1) : 0;
    const [x, y, speed] = [X, Y, SPEED].map(
      (value) => this.#get(index, value) * (1 - share) + this.#get(next, value) * share,
    );
    return { x, y, speed };
  }

  /**
   * This moment if the player is seen then, or else the next at which they are.
   * @param {number} seconds
   */
  resumed(seconds) {
    return this.at(seconds) ? seconds : this.#get(Math.min(this.#lastBy(seconds) + 1, this.length - 1), SECONDS);
  }

  /**
   * The moment within a span at which the player is nearest to a place.
   * @param {ArrayLike<number>} place
   * @param {number[]} span
   */
  nearest(place, span) {
    let best = { seconds: span[0], away: Number.POSITIVE_INFINITY };
    const last = this.#lastBy(span[1]);
    for (let index = this.#lastBy(span[0]); index <= last; index++) {
      const away = (this.#get(index, X) - place[0]) ** 2 + (this.#get(index, Y) - place[1]) ** 2;
      if (away < best.away) best = { seconds: this.#get(index, SECONDS), away };
    }
    return best.seconds;
  }

  /**
   * @param {number} index
   * @param {number} value
   */
  #get(index, value) {
    return this.#values[index * VALUES + value] - (value === SECONDS ? this.#zero : 0);
  }

  /**
   * The last snapshot that is no later than this, or else the first.
   * @param {number} seconds
   */
  #lastBy(seconds) {
    let [low, high] = [0, this.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#get(middle, SECONDS) <= seconds) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
