// The package's API, for browsers and Node. `types/api.d.ts` documents it.

/** @import * as Api from "./types/api.js" */
/** @import * as Tools from "./wasm/tools.js" */
import { discard, explained } from "./lib/engine/errors.js";
import { loadArchive } from "./lib/engine/suite.js";
import { loadTools } from "./lib/engine/tools.js";

const COMMAND_KEYS = ["ms", "forward", "right", "up", "pitch", "yaw", "jump", "sprint"];

/** @type {typeof Tools} */
let bindings;
/** Those that `readMap` has read, and the project's own.
 * @type {Tools.MapSet} */
let maps;

/** The WebAssembly's object behind each demo that has been handed out.
 * @type {WeakMap<object, () => { demo: Tools.OpenFile }>} */
const demos = new WeakMap();

/** @type {typeof Api.load} */
export async function load() {
  bindings = await loadTools();
  maps ??= new bindings.MapSet();
  return explaining({ createSimulation, computeFigure, checkRecording, loadSuite, readDemo, readMap });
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

/**
 * A value as JSON. Numbers must be finite, since JSON would turn a NaN into a null, and so
 * into a rule that is left at its default.
 * @param {unknown} value
 */
function json(value) {
  return JSON.stringify(value, (key, each) => {
    const name = /^\d*$/.test(key) ? "Every number" : key;
    return demand(each, typeof each !== "number" || Number.isFinite(each), `${name} must be finite`);
  });
}

/**
 * Guards objects of the WebAssembly. Using one that is freed would only speak of a null pointer.
 * @template {Record<string, { free(): void }>} T
 * @param {string} what
 * @param {T} objects
 */
function owning(what, objects) {
  let isFreed = false;
  return {
    use() {
      if (isFreed) throw new Error(`This ${what} can't be used after free().`);
      return objects;
    },
    free() {
      if (!isFreed) Object.values(objects).forEach(discard);
      isFreed = true;
    },
  };
}

/** @type {Api.Hangtime["createSimulation"]} */
function createSimulation(source = "") {
  const { Simulation } = bindings;
  const { use, free } = owning("simulation", {
    player:
      typeof source === "string"
        ? Simulation.ofLink(source, maps)
        : Simulation.ofRecording(json({ ...source, commands: [], states: undefined, damage: undefined }), maps),
  });

  /** @returns {Api.State} */
  function state() {
    const [x, y, z, vx, vy, vz, onGround] = use().player.state();
    return { origin: [x, y, z], velocity: [vx, vy, vz], onGround: onGround === 1 };
  }

  /** @param {Api.Command} command */
  function asRow(command) {
    demand(command, typeof command === "object" && command !== null, "A command must be an object or an array");
    for (const key of Object.keys(command))
      demand(key, COMMAND_KEYS.includes(key), `A command's keys are ${COMMAND_KEYS.join(", ")}`);
    const { ms, forward = 0, right = 0, up = 0, pitch = 0, yaw = 0, jump = false, sprint = false } = command;
    const { button } = use().player;
    if (jump && button !== "jump") throw new Error("This game has no jump button: jump with up of 10 or more.");
    if (sprint && button !== "sprint") throw new Error("This game has no sprint button.");
    return [ms, forward, right, up, pitch, yaw, ...(button ? [button === "jump" ? jump : sprint] : [])];
  }

  return explaining({
    notes: use().player.notes(),
    get state() {
      return state();
    },
    get damage() {
      return use().player.damage();
    },
    step(command) {
      use().player.step(json(Array.isArray(command) ? command : asRow(command)));
      return state();
    },
    free,
  });
}

/**
 * Runs a task to its end, and gives its result.
 * @param {Tools.Task} task
 */
function finish(task) {
  try {
    for (;;) {
      const finished = task.advance(1 << 16);
      if (finished) return finished;
    }
  } finally {
    discard(task);
  }
}

/**
 * @param {string} query
 * @param {(source: Tools.Source) => void} addFiles
 * @returns {Tools.Study}
 */
function studyOf(query, addFiles) {
  const source = new bindings.Source(query);
  addFiles(source);
  return finish(source.task());
}

/**
 * @param {Tools.Study} study
 * @returns {Api.Figure}
 */
function figureOf(study) {
  const { use, free } = owning("figure", { study, figure: new bindings.Figure(study.summary().figure) });
  const {
    title,
    sentence,
    details,
    link,
    notes,
    related,
    dark,
    caption,
    formulas,
    width: ownWidth,
  } = use().figure.words();
  /** @param {number} width */
  const checkedWidth = (width) =>
    demand(width, width >= 120 && width <= 8192, "width must be a number from 120 to 8192");
  return explaining({
    title,
    sentence,
    details,
    caption,
    formulas: formulas.map(({ name, equations, symbols }) => ({
      name,
      equations,
      symbols: symbols.map((parts) => parts.join("")),
    })),
    link,
    notes: notes.map((note) => note.text),
    related,
    rows: JSON.parse(use().figure.table("json", "names")),
    table: (format = "text", { headings = "names", site } = {}) =>
      use().figure.table(
        text("format", format),
        text("headings", headings),
        site === undefined ? site : text("site", site),
      ),
    svg: ({ width = ownWidth, site } = {}) =>
      use().figure.svg(checkedWidth(width), site === undefined ? site : text("site", site)),
    draw(canvas, { width = ownWidth, pixelRatio = globalThis.devicePixelRatio ?? 1 } = {}) {
      demand(canvas, typeof canvas?.getContext === "function", "draw needs a canvas");
      const drawing = use().figure.layOut(canvas, checkedWidth(width), pixelRatio, dark, true);
      use().figure.paint(canvas);
      return { width: drawing.width, height: drawing.height };
    },
    inspect: (step, series = 1) =>
      /** @type {Api.StepReport} */ (use().study.inspect(ordinal("series", series) - 1, ordinal("step", step))[0]),
    recording: (series = 1) => JSON.parse(use().study.recording(ordinal("series", series) - 1, "json")),
    free,
  });
}

/** @type {Api.Hangtime["computeFigure"]} */
function computeFigure(link) {
  return figureOf(studyOf(text("link", link), (source) => source.addMaps(maps)));
}

/** @param {Parameters<Api.Hangtime["checkRecording"]>[0]} recording */
function bytesOf(recording) {
  if (recording instanceof Blob) throw new Error("A file must be read first: pass await file.arrayBuffer().");
  if (recording instanceof ArrayBuffer) return new Uint8Array(recording);
  if (ArrayBuffer.isView(recording))
    return new Uint8Array(recording.buffer, recording.byteOffset, recording.byteLength);
  return new TextEncoder().encode(typeof recording === "string" ? recording : json(recording));
}

/** @type {Api.Hangtime["checkRecording"]} */
function checkRecording(recording, options = {}) {
  const { tolerance = 0 } = demand(
    options,
    typeof options === "object",
    "The options must be as in { tolerance: 0.01 }",
  );
  demand(tolerance, tolerance >= 0 && tolerance < Number.POSITIVE_INFINITY, "tolerance must be a number, 0 or more");
  const study = studyOf("", (source) => source.addRecording(bytesOf(recording), tolerance, maps));
  const { matches } = study.summary();
  const step = study.firstFault();
  const figure = figureOf(study);
  figure.free();
  if (typeof matches !== "boolean") throw new Error("The recording has no states to check.");
  return { matches, step: step ?? null, message: [figure.sentence, ...figure.notes].join(" ") };
}

/** @type {Api.Hangtime["loadSuite"]} */
async function loadSuite() {
  const files = bindings.readSuite(await loadArchive());
  return files.map(({ name, rules, json }) => ({ name, rules, recording: JSON.parse(json) }));
}

/** @param {ArrayBuffer | ArrayBufferView} bytes */
function binary(bytes) {
  const isBinary = bytes instanceof Blob || bytes instanceof ArrayBuffer || ArrayBuffer.isView(bytes);
  demand(typeof bytes, isBinary, "bytes must be an ArrayBuffer or a view of one");
  return bytesOf(bytes);
}

/** @type {Api.Hangtime["readMap"]} */
function readMap(bytes, fileName) {
  const view = binary(bytes);
  const [file, added] = [new bindings.MapFile(view.length), new bindings.MapSet()];
  try {
    let listing = file.list(text("fileName", fileName));
    for (; listing.wants.length > 0; listing = file.list(fileName))
      for (const [start, end] of listing.wants) file.add(start, view.subarray(start, end));
    for (const { name, range, isDeflated, check, refusal } of listing.maps) {
      if (refusal) throw new Error(refusal);
      added.add(name, view.subarray(...range), isDeflated, Float64Array.from(check));
    }
    // The maps of a large archive are left packed until they are needed.
    if (listing.maps.length === 1) added.read(listing.maps[0].name);
    maps.extend(added);
    return listing.maps.map(({ name }) => name);
  } finally {
    for (const object of [file, added]) discard(object);
  }
}

/** @type {Api.Hangtime["readDemo"]} */
function readDemo(bytes, fileName = "") {
  const view = binary(bytes);
  bindings.checkDemoLength(view.length);
  const { use, free } = owning("demo", { demo: finish(bindings.openDemo(view, text("fileName", fileName))) });

  /** @type {Api.Demo["table"]} */
  function table(name, format = "text", { headings = "names" } = {}) {
    const figure = bindings.demoTable(use().demo, text("name", name), maps);
    try {
      return figure.table(text("format", format), text("headings", headings));
    } finally {
      discard(figure);
    }
  }

  /** @type {Api.Demo["figure"]} */
  function figure(query = "", rival = undefined) {
    const useRival = rival && demos.get(rival);
    if (rival !== undefined && !useRival) throw new Error("rival must be a demo that readDemo gave.");
    const files = (useRival ? [use, useRival] : [use]).map((owned) => owned().demo);
    return figureOf(
      studyOf(text("query", query), (source) => {
        for (const file of files) source.add(file);
        source.addMaps(maps);
      }),
    );
  }

  const overview = figure();
  overview.free();
  /** @type {Tools.DemoSummary} */
  const { players, notes } = use().demo.summary();
  const demo = explaining({
    sentence: overview.sentence,
    notes,
    players: players.map(({ label }) => label),
    summary: JSON.parse(table("summary", "json"))[0],
    jumps: JSON.parse(table("jumps", "json")),
    table,
    figure,
    free,
  });
  demos.set(demo, use);
  /** @type {Api.Row[] | undefined} */
  let snapshots;
  // They take several times the memory of the file, so they are made only if they are asked for.
  const get = () => {
    snapshots ??= JSON.parse(table("snapshots", "json"));
    return snapshots;
  };
  return /** @type {Api.Demo} */ (Object.defineProperty(demo, "snapshots", { get, enumerable: true }));
}
