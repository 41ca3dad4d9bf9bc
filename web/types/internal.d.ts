// The shapes that the bindings and the Worker pass. None of this is public.

export interface Offer {
  label: string;
  link: string;
}

export interface Note {
  text: string;
  offer: Offer | null;
}

/** `Controls` in `crates/studies/src/controls.rs`. */
export interface Controls {
  link: string;
  studyLink: string;
  warnings: Note[];
  view: string;
  question: string;
  theme: string;
  why: string[];
  examples: { slug: string; label: string; link: string }[];
  tabs: { view: string; label: string; link: string }[];
  series: { label: string; clock: string | null }[];
  canAddSeries: boolean;
  settings: Control[];
}

export interface Control {
  name: string;
  label: string;
  help: string;
  unit: string;
  kind: "number" | "flag" | "text" | "choice";
  group: string | null;
  slider: { min: number; max: number; step: number } | null;
  choices: [value: string, label: string][];
  takesList: boolean;
  perSeries: boolean;
  values: string[];
  changed: boolean[];
}

export interface EditOptions {
  /** From 0. Without it the edit is for every series. */
  series?: number;
  /** More edits of the same drag follow. */
  continues?: boolean;
  /** Take the nearest allowed value instead of refusing, as a drag past a limit should. */
  nearest?: boolean;
}

/** Changes settings of the link on show. It throws if a value is not allowed. */
export type Edit = (changes: Record<string, string>, options?: EditOptions) => void;

type Spot = [x: number, y: number];

export interface Drawing {
  width: number;
  height: number;
  zoomable: [panel: number, area: { left: number; top: number; right: number; bottom: number }][];
  handles: [panel: number, spot: Spot, settings: [string, string]][];
}

export interface Readout {
  heading: string;
  entries: { label: string; value: string; colour: string; spot: Spot }[];
}

/** A link, or a recording. */
export type Source = string | { bytes: Uint8Array; tolerance: number };

export type Question =
  | { kind: "run"; source: Source }
  | { kind: "inspect"; series: number; step: number }
  | { kind: "record"; source: Source; series: number; format: "json" | "csv" }
  | { kind: "release" };

export type Request = Question & { client: number; ticket: number };

export interface Progress {
  fraction: number;
  preview?: Uint8Array;
}

export interface StudyResult {
  figure: Uint8Array;
  runs: [label: string, steps: number][];
  matches?: boolean;
  firstStep?: number;
}

export type Reply = { ticket: number } & (
  | ({ kind: "progress" } & Progress)
  | { kind: "result"; result: unknown }
  | { kind: "error"; message: string; fix?: Offer | null }
);
