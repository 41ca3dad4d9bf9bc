// What the editor's buttons add to a course. Ground is added at its right-hand end.

/** @import { Change, Corner, Sketch } from "./sketch.js" */
import { withPlace } from "./handles.js";

/** Each piece of ground ends in a floor this long. */
const FLOOR = 160;
/** A jump or a shot is put this far before the last obstacle. */
const LEADS = { jump_at: 128, fire_at: 32 };
const HEADROOM = 128;

/** @typedef {{ label: string, setting: keyof Sketch, add: (sketch: Sketch) => Change }} Piece */

/**
 * @param {string} label
 * @param {[run: number, rise: number, paving?: string][]} stretches
 * @returns {Piece}
 */
function groundPiece(label, stretches, floor = FLOOR) {
  /** @param {Sketch} sketch */
  const add = (sketch) => {
    const ground = [...sketch.ground];
    for (const [run, rise, paving = ""] of [...stretches, /** @type {const} */ ([floor, 0, ""])]) {
      const { x, z } = ground[ground.length - 1];
      ground.push({ x: x + run, z: z + rise, paving });
    }
    return { values: { ground, finish: undefined }, key: `ground stretch ${ground.length - 1}`, showsAll: true };
  };
  return { label, setting: "ground", add };
}

/**
 * @param {string} label
 * @param {"jump_at" | "fire_at"} setting
 * @returns {Piece}
 */
function placePiece(label, setting) {
  /** @param {Sketch} sketch */
  const add = ({ ground, [setting]: places }) => {
    const last = places[places.length - 1] ?? -Infinity;
    /** @type {(from: Corner, index: number) => boolean} */
    const beginsAnObstacle = (from, index) => {
      const to = ground[index + 1];
      return (
        to !== undefined && (to.paving === "none" || to.z > from.z) && from.x > Math.max(0, last + 2 * LEADS[setting])
      );
    };
    const index = ground.findIndex(beginsAnObstacle);
    const lead = ground[index + 1]?.paving === "none" ? 0 : LEADS[setting];
    const x = index < 0 ? Math.max(0, last) + 64 : Math.max(0, ground[index].x - lead);
    return withPlace(places, setting, x);
  };
  return { label, setting, add };
}

/** @param {Sketch} sketch */
const heightsOf = ({ ground }) => ground.map(({ z }) => z);

/** @type {Piece[]} */
export const PIECES = [
  groundPiece("Ledge", [[0, 48]]),
  groundPiece("Gap", [[192, 0, "none"]]),
  placePiece("Jump", "jump_at"),
  groundPiece("Ramp", [[128, 64]]),
  groundPiece("Stairs", [
    [0, 16],
    [32, 0],
    [0, 16],
    [32, 0],
    [0, 16],
    [32, 0],
    [0, 16],
  ]),
  groundPiece("Drop", [[0, -128]], 2 * FLOOR),
  placePiece("Shot", "fire_at"),
  {
    label: "Ceiling",
    setting: "ceiling",
    add: (sketch) => {
      const z = Math.max(...heightsOf(sketch), sketch.start_z ?? -Infinity) + HEADROOM;
      const ends = [sketch.ground[0], sketch.ground[sketch.ground.length - 1]];
      const ceiling = sketch.ceiling.length ? sketch.ceiling : ends.map(({ x }) => ({ x, z, paving: "" }));
      return { values: { ceiling }, key: "ceiling stretch 1" };
    },
  },
  {
    label: "Water",
    setting: "water",
    add: (sketch) => ({ values: { water: sketch.water ?? Math.min(...heightsOf(sketch)) + 16 }, key: "water" }),
  },
];

/** Back to a plain floor. @type {Change} */
export const CLEARED = {
  key: "",
  showsAll: true,
  values: {
    ground: [],
    ceiling: [],
    jump_at: [],
    fire_at: [],
    water: undefined,
    start_z: undefined,
    finish: undefined,
  },
};
