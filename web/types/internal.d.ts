// The shapes that the page's own modules pass. None of this is public. The shapes that come from Rust
// are generated, into `wasm/explorer.d.ts`.

import type { Selection } from "../lib/controls/selection.js";
import type { Plot } from "../lib/figure/plot.js";
import type { Offer, StudySummary } from "../wasm/explorer.js";
import type { CheckReport, DemoSummary, MapEntry } from "../wasm/tools.js";

export interface EditOptions {
  /** The series to edit, from 0. Without it the edit is for every series. */
  series?: number;
  /** Edits that share a gesture, as those of a drag do, make one entry in the history. */
  gesture?: object;
  /** More edits of the gesture follow at once. */
  continues?: boolean;
  /** Take the nearest allowed value instead of refusing, as a drag past a limit should. */
  nearest?: boolean;
  /** The edit completes the last one, and shares its entry in the history. */
  amends?: boolean;
  /** Settings that earlier edits took out of the link as unused stay out. */
  afresh?: boolean;
}

/** Changes settings of the link on show. It throws if a value is not allowed. */
export type Edit = (changes: Record<string, string>, options?: EditOptions) => void;

/** A dropped or chosen file, with its kind as Rust names it, if any page opens that. */
export interface KnownFile {
  file: File;
  kind?: string;
}

/** What the page is told of each kind of file, once it has been read. */
export interface Summaries {
  /** A trace has five values for each of a player's snapshots. */
  demo: DemoSummary & { traces: Float32Array[] };
  recording: CheckReport;
}

/** Files to read as one: a demo, or recordings to check to within a tolerance. */
export interface Opening {
  kind: keyof Summaries;
  files: File[];
  tolerance?: number;
}

/** A file that the Worker has read, and holds for as long as the client with this id does. */
export interface HeldFile {
  /** The name of a map that it can use, if that is at hand. */
  map?: string;
  id: number;
  kind: keyof Summaries;
}

/** What a figure is worked out from. With no files, the query is a link. */
export interface Source {
  query: string;
  files: HeldFile[];
}

/** A map as its file has it. Its stamp tells it from any other opening of a map with its name. */
export type PackedMap = MapEntry & { blob: Blob; stamp: string };

export interface KeptMap {
  name: string;
  bytes: number;
  /** Whether it will outlive the page. */
  isStored: boolean;
}

export type MapRequest =
  { action: "open"; files: File[]; wanted?: string } | { action: "list" } | { action: "forget"; names: string[] };

/** The one of some files' maps that is to be shown. */
export interface OpenedMaps {
  name: string;
  checksum: string;
}

export interface MapAnswers {
  open: OpenedMaps;
  list: KeptMap[];
  forget: KeptMap[];
}

/** A page that shows maps. */
export interface MapHost {
  /** The name of the map that its link needs. */
  wanted?: string;
  show?: (opened: OpenedMaps, usualLink: string) => void;
}

/** What an editor needs of the figure that it is in. */
export interface FigureParts {
  plot: Plot;
  sentence: HTMLElement;
  edit: Edit;
  /** Opens another query. */
  go: (query: string) => void;
  selection: Selection;
}

/** The ends of each axis that is zoomed. */
export type Zoom = { x?: number[]; y?: number[] };

export type Question =
  | { kind: "open"; opening: Opening }
  | { kind: "study"; source: Source }
  | { kind: "record"; source: Source; series: number; format: "json" | "csv" }
  | { kind: "inspect"; series: number; step: number }
  | { kind: "maps"; request: MapRequest }
  | { kind: "release" };

export type Request = Question & { client: number; ticket: number };

export interface Progress {
  fraction: number;
  preview?: Uint8Array;
}

export type StudyResult = StudySummary & { figure: Uint8Array };

export type Reply = { ticket: number } & (
  | ({ kind: "progress" } & Progress)
  | { kind: "result"; result: unknown }
  | { kind: "error"; name: string; message: string; fix?: Offer | null }
);
