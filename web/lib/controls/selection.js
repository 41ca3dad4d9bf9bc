// The series that the reader has chosen: the one that is edited, inspected and downloaded.
//
// The link names it, as `focus`, only while the figure shows it. So choosing one to edit doesn't
// change the link that is shared.

/** @import { Controls, Run } from "../../wasm/explorer.js" */
import { controlOf, edited, numberOf } from "./links.js";

export class Selection {
  /** The chosen series, from 0. */
  index = 0;
  /** The settings that are edited for this series alone, even while all have the same value.
   * @type {Set<string>} */
  apart = new Set();
  #isInLink = false;
  #isSettled = false;

  /** @param {Controls} controls */
  follow(controls) {
    const focus = numberOf(controls, "focus");
    const awaitsStep = controlOf(controls, "step")?.values[0] === "";
    this.#isInLink = focus !== undefined && (focus > 1 || !awaitsStep);
    this.index = focus && this.#isInLink ? focus - 1 : Math.min(this.index, controls.series.length - 1);
  }

  /**
   * Returns the link to show next.
   * @param {string} link
   * @param {number} index
   */
  choose(link, index) {
    this.index = index;
    this.settle();
    return this.#isInLink ? edited(link, { focus: `${index + 1}` }) : link;
  }

  /** Keeps the selection once the reader has edited, since their next edit must go to the same series. */
  settle() {
    this.#isSettled = true;
  }

  /** Lets the selection move again, for a figure that has just been opened. */
  unsettle() {
    this.#isSettled = false;
    this.apart.clear();
  }

  /**
   * In a figure that has just been opened, moves from a run that misses to one that proves a yes.
   * @param {Run[]} runs
   */
  preferProof(runs) {
    const proof = runs.findIndex(({ misses }) => !misses);
    if (!this.#isSettled && !this.#isInLink && runs[this.index]?.misses && proof >= 0) this.index = proof;
    this.settle();
  }
}
