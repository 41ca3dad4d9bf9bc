// The shapes that the page's own modules pass. None of this is public. Those that come from Rust
// are generated, into `wasm/bindings.d.ts`.

import type { Controls, Offer, RunLength } from "../wasm/bindings.js";
import type { CheckReport, DemoContents } from "../wasm/tools.js";

export interface EditOptions {
  /** From 0. Without it the edit is for every series. */
  series?: number;
  /** Edits that share one, as those of a drag do, make one entry in the history. */
  gesture?: object;
  /** More edits of that gesture follow at once. */
  continues?: boolean;
  /** Take the nearest allowed value instead of refusing, as a drag past a limit should. */
  nearest?: boolean;
  /** It completes the last edit, and shares its entry in the history. */
  amends?: boolean;
  /** Settings that earlier edits took out of the link as unused stay out. */
  afresh?: boolean;
}

/** Changes settings of the link on show. It throws if a value is not allowed. */
export type Edit = (changes: Record<string, string>, options?: EditOptions) => void;

/** A link, or one of some checked files with the part of it to show. */
export type Viewable = string | { checked: number; file: number; zoom?: Zoom };

/** What a figure is worked out from. It can also be one or two opened demos, with a query of their own. */
export type Source = Viewable | { demos: number[]; link: string };

export interface CheckedFiles extends CheckReport {
  id: number;
}

export interface OpenedDemo extends DemoContents {
  id: number;
  /** For each player, as `Demo.trace` gives it. */
  traces: Float32Array[];
}

/** What an author's choices need to know of a link, or of a demo's query. */
export interface Shapeable extends Pick<Controls, "link" | "typedLink" | "studyLink" | "question" | "settings"> {
  series: { label: string }[];
}

/** The ends of each axis that is zoomed. */
export type Zoom = { x?: number[]; y?: number[] };

export type Question =
  | { kind: "run"; source: Source }
  | { kind: "inspect"; series: number; step: number }
  | { kind: "record"; source: Source; series: number; format: "json" | "csv" }
  | { kind: "open"; file: File }
  | { kind: "check"; files: File[]; tolerance: number }
  | { kind: "prepare"; build: "views" | "tools" }
  | { kind: "release" };

export type Request = Question & { client: number; ticket: number };

export interface Progress {
  fraction: number;
  preview?: Uint8Array;
}

export interface StudyResult {
  figure: Uint8Array;
  runs: RunLength[];
  matches?: boolean;
  firstStep?: number;
}

export type Reply = { ticket: number } & (
  | ({ kind: "progress" } & Progress)
  | { kind: "result"; result: unknown }
  | { kind: "error"; name: string; message: string; fix?: Offer | null }
);
