/**
 * Loads the WebAssembly, once. Everything after that but `loadSuite` is synchronous, and bad input throws an
 * ordinary `Error` that says what is allowed.
 */
export function load(): Promise<Hangtime>;

export interface Hangtime {
  /**
   * A player to step one command at a time. From a link, it has the rules, floor and start of the
   * link's first series, which in a map is its `from` or else the first spawn point; from a recording,
   * that recording's, before its first command.
   */
  createSimulation(source?: string | Scene): Simulation;
  /** Runs a link's study to the end, which for a heavy link can take seconds. */
  computeFigure(link: string): Figure;
  /**
   * Compares a recording's states with the game's. Text or bytes give errors a line number. The
   * message names the cause of a difference, or else the rules that this recording can't tell.
   */
  checkRecording(
    recording: Recording | string | ArrayBuffer | ArrayBufferView,
    options?: { tolerance?: number },
  ): Check;
  /** The conformance suite's recordings, from the simplest up. They are in `hangtime/recordings.zip`. */
  loadSuite(): Promise<SuiteRecording[]>;
  /**
   * Reads as much of a Quake III or Quake Live demo as is sound. Its name only suggests the protocol.
   * `docs/demos.md` has the columns and the methods.
   */
  readDemo(bytes: ArrayBuffer | ArrayBufferView, fileName?: string): Demo;
  /**
   * Reads a .bsp or a .pk3, and gives the names of its maps. Links, recordings, demos and `createSimulation` can name
   * them from then on, and each takes the place of any that had its name. A .bsp is known by its file's name.
   */
  readMap(bytes: ArrayBuffer | ArrayBufferView, fileName: string): string[];
}

export type Row = Record<string, number | string | boolean | null>;

export interface Demo {
  /** What the player who is seen longest did. */
  readonly sentence: string;
  /** What is wrong with the file, if anything. */
  readonly notes: string[];
  /** A few words for each player that it follows. A query's `player` counts them from 1. */
  readonly players: string[];
  /** The rows of `hangtime demo --table`, each under that table's name. */
  readonly summary: Row;
  readonly jumps: Row[];
  readonly snapshots: Row[];
  /** One of those tables as text, in the formats of `Figure.table`. */
  table(name: "summary" | "jumps" | "snapshots", ...format: Parameters<Figure["table"]>): string;
  /**
   * The overview, or the figure that a query such as `view=coach&title=Mine` asks for. With a rival,
   * it is the race of the two. It has no `link`, and no steps to inspect.
   */
  figure(query?: string, rival?: Demo): Figure;
  /** Frees its memory now, rather than whenever it is collected. */
  free(): void;
}

export type Vector = [x: number, y: number, z: number];

export interface State {
  origin: Vector;
  velocity: Vector;
  onGround: boolean;
}

/** One frame of input, in the game's wire units. All but `ms` default to 0. */
export interface Command {
  ms: number;
  forward?: number;
  right?: number;
  /** From Quake II on, 10 or more jumps and less than 0 crouches. */
  up?: number;
  pitch?: number;
  yaw?: number;
  /** The jump button of Quake and QuakeWorld. */
  jump?: boolean;
  /** The sprint button of the Wolfenstein games. */
  sprint?: boolean;
}

export interface Simulation {
  /** What its link has that is not used as given, such as a misspelt name. A scene has none. */
  readonly notes: string[];
  readonly state: State;
  /** The points that the player's own blasts cost them after the last command. */
  readonly damage: number;
  /** Runs a command, or a row of a recording's `commands`, and returns the new state. */
  step(command: Command | number[]): State;
  /** Frees its memory now, rather than whenever it is collected. */
  free(): void;
}

export interface Figure {
  readonly title: string;
  /** The answer, with any caveat that changes its meaning. It is also the alt text. */
  readonly sentence: string;
  /** What else there is to say, a sentence each. */
  readonly details: string[];
  /** What its data are, to stand under it in an article. A demo's figure has only the one that its query gives. */
  readonly caption: string;
  /** Those of its lines that were not stepped. */
  readonly formulas: Formula[];
  /** The link in its written form. */
  readonly link: string;
  readonly notes: string[];
  /** Links to other views of the same thing, such as a gap as a course. */
  readonly related: { label: string; link: string }[];
  readonly rows: Row[];
  /**
   * With `headings: "words"` it is for people: headings have units, and numbers are rounded. JSON keeps its names.
   * With the explorer's address as `site`, a survey's rows link to it.
   */
  table(
    format?: "text" | "csv" | "json" | "markdown" | "wikitext" | "dokuwiki" | "html",
    options?: { headings?: "names" | "words"; site?: string },
  ): string;
  /** The picture, standing alone. `width` comes before the link's. `site` is the explorer's address, for its description. */
  svg(options?: { width?: number; site?: string }): string;
  /** Draws the same picture. It sizes the canvas' pixels, and returns the size to show it at. */
  draw(canvas: HTMLCanvasElement, options?: { width?: number; pixelRatio?: number }): { width: number; height: number };
  /** One command of a series' run, stage by stage. Both count from 1. */
  inspect(step: number, series?: number): StepReport;
  /** The run behind a series, from 1. It throws if no engine could make it. */
  recording(series?: number): Recording;
  /** Frees its memory now, rather than whenever it is collected. */
  free(): void;
}

export interface Formula {
  readonly name: string;
  /** The equation, and any that it needs. `tex` is as MediaWiki's `<math>` takes it. */
  readonly equations: { tex: string; mathml: string }[];
  /** A clause for each letter, such as "g = 800 units/s² is gravity". */
  readonly symbols: string[];
}

export interface StepReport {
  step: number;
  /** The time at the command's end. */
  seconds: number;
  /** The command in words. */
  input: string;
  /** In the game's order. */
  stages: Stage[];
  /** What rounding has added to the velocity, up to and including this step. */
  roundingError: Vector;
  /** The step in words. */
  story: string;
  origin: Vector;
  onGround: boolean;
}

export interface Stage {
  name:
    | "Jump"
    | "Water jump"
    | "Friction"
    | "Push"
    | "Air control"
    | "Gravity"
    | "Speed limit"
    | "Collision"
    | "Rounding"
    | "Fixed physics"
    | "Shot"
    | "Jump pad"
    | "Teleporter"
    | "Blast";
  /** Which step of a split command, from 1, and its length. */
  piece: number;
  ms: number;
  before: Vector;
  after: Vector;
  /** For a push: the speed wished for, and the speed along the wish at which it stops. */
  wishSpeed: number | null;
  limit: number | null;
}

export interface Scene {
  game: string;
  about?: string;
  rules?: Record<string, number | boolean | string>;
  /** It has either this or a `map`. */
  world?: { material?: "solid" | "slick" | "water"; box: number[]; cuts?: number[][] }[];
  /** The name of a map that `readMap` has read. */
  map?: string;
  /** The map's models that block. Without it, all but its doors do. */
  solids?: { model: number; origin?: number[] }[];
  /** Whether the map's pads and teleporters act. */
  triggers?: boolean;
  sha256?: string;
  pads?: { box: number[]; target: number[] }[];
  teleporters?: { box: number[]; target: number[]; yaw: number }[];
  /** `[first, last]` commands, counted from 1, in which the attack button is down. */
  fire?: number[][];
  /** Which of the optional keys a game has is in `docs/recordings.md`. */
  start: {
    origin: number[];
    velocity?: number[];
    on_ground?: boolean;
    jump_latch?: boolean;
    knockback_ms?: number;
    timer_ms?: number;
    jump_timer_ms?: number;
    double_jumped?: boolean;
    since_jump_ms?: number;
    stamina?: number;
  };
}

export interface Recording extends Scene {
  commands: number[][];
  states?: number[][];
  /** `[command, points]` for each command after which a blast hurt the player. */
  damage?: number[][];
}

export interface SuiteRecording {
  /** Such as `quake3/stairs.json`. */
  name: string;
  /** The parts of the movement that it uses, such as `friction`. `docs/porting.md` lists them. */
  rules: string[];
  recording: Recording;
}

export interface Check {
  matches: boolean;
  /** The first step, from 1, whose state differs, is missing, or has no command. */
  step: number | null;
  message: string;
}
