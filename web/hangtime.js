// The package's API, for browsers and Node. `types/api.d.ts` documents it.

/** @import * as Api from "./types/api.js" */
import { discard, explained } from "./lib/engine/errors.js";
import { loadTools } from "./lib/engine/tools.js";
import * as bindings from "./wasm/tools.js";

const COMMAND_KEYS = ["ms", "forward", "right", "up", "pitch", "yaw", "jump"];

/** @type {typeof Api.load} */
export async function load() {
  await loadTools();
  return explaining({ createSimulation, computeFigure, checkRecording });
}

/**
 * Makes an object's functions throw a panic as an ordinary `Error`, with its message.
 * @template {object} T
 * @param {T} object
 */
function explaining(object) {
  for (const [name, call] of Object.entries(object)) {
    if (typeof call !== "function") continue;
    /** @param {unknown[]} values */
    const wrapped = (...values) => {
      try {
        return call(...values);
      } catch (error) {
        throw explained(error);
      }
    };
    Object.assign(object, { [name]: wrapped });
  }
  return object;
}

/**
 * @template T
 * @param {T} value
 * @param {boolean} holds
 * @param {string} rule
 */
function demand(value, holds, rule) {
  if (!holds) throw new Error(`${rule}, not ${typeof value === "string" ? JSON.stringify(value) : String(value)}.`);
  return value;
}

/** @type {(name: string, value: string) => string} */
const text = (name, value) => demand(value, typeof value === "string", `${name} must be a string`);

/** @type {(name: string, value: number) => number} */
const ordinal = (name, value) =>
  demand(value, Number.isInteger(value) && value >= 1 && value < 2 ** 31, `${name} must be a whole number from 1`);

/** @type {Api.Hangtime["createSimulation"]} */
function createSimulation(source = "") {
  const player =
    typeof source === "string"
      ? bindings.Simulation.ofLink(source)
      : bindings.Simulation.ofRecording(JSON.stringify({ ...source, commands: [], states: undefined }));

  /** @returns {Api.State} */
  function state() {
    const [x, y, z, vx, vy, vz, onGround] = player.state();
    return { origin: [x, y, z], velocity: [vx, vy, vz], onGround: onGround === 1 };
  }

  /** @param {Api.Command} command */
  function asRow(command) {
    demand(command, typeof command === "object" && command !== null, "A command must be an object or an array");
    for (const key of Object.keys(command))
      demand(key, COMMAND_KEYS.includes(key), `A command's keys are ${COMMAND_KEYS.join(", ")}`);
    const { ms, forward = 0, right = 0, up = 0, pitch = 0, yaw = 0, jump = false } = command;
    if (jump && !player.hasJumpButton) throw new Error("This game has no jump button: jump with up of 10 or more.");
    return [ms, forward, right, up, pitch, yaw, ...(player.hasJumpButton ? [jump] : [])];
  }

  return explaining({
    get state() {
      return state();
    },
    step(command) {
      player.step(JSON.stringify(Array.isArray(command) ? command : asRow(command)));
      return state();
    },
    free: () => player.free(),
  });
}

/** @param {bindings.Job} job */
function finish(job) {
  try {
    for (;;) {
      const study = job.advance(1 << 16);
      if (study) return study;
    }
  } finally {
    discard(job);
  }
}

/**
 * @param {bindings.Study} study
 * @returns {Api.Figure}
 */
function figureOf(study) {
  const figure = new bindings.Figure(study.figure());
  const { title, sentence, link, notes, dark } = figure.words();
  /** @param {number} width */
  const checkedWidth = (width) =>
    demand(width, width >= 120 && width <= 8192, "width must be a number from 120 to 8192");
  return explaining({
    title,
    sentence,
    link,
    notes: notes.map((note) => note.text),
    rows: JSON.parse(figure.table("json")),
    table: (format = "text") => figure.table(text("format", format)),
    svg: ({ width = bindings.pictureWidth(), site } = {}) =>
      figure.svg(checkedWidth(width), site === undefined ? site : text("site", site)),
    draw(canvas, { width = bindings.pictureWidth(), pixelRatio = globalThis.devicePixelRatio ?? 1 } = {}) {
      demand(canvas, typeof canvas?.getContext === "function", "draw needs a canvas");
      const drawing = figure.draw(canvas, checkedWidth(width), pixelRatio, dark, true);
      return { width: drawing.width, height: drawing.height };
    },
    inspect: (step, series = 1) =>
      /** @type {Api.StepReport} */ (study.inspect(ordinal("series", series) - 1, ordinal("step", step))[0]),
    recording: (series = 1) => JSON.parse(study.recording(ordinal("series", series) - 1, "json")),
    free() {
      figure.free();
      study.free();
    },
  });
}

/** @type {Api.Hangtime["computeFigure"]} */
function computeFigure(link) {
  return figureOf(finish(bindings.Job.ofLink(text("link", link))));
}

/** @type {Api.Hangtime["checkRecording"]} */
function checkRecording(recording, { tolerance = 0 } = {}) {
  const bytes =
    recording instanceof Uint8Array
      ? recording
      : new TextEncoder().encode(typeof recording === "string" ? recording : JSON.stringify(recording));
  const study = finish(bindings.Job.ofRecording(bytes, tolerance));
  const matches = study.matches();
  const step = study.firstStep();
  const figure = figureOf(study);
  figure.free();
  if (matches === undefined) throw new Error("The recording has no states to check.");
  return { matches, step: step ?? null, message: figure.sentence };
}
