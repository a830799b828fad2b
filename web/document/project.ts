// The state of one recording or MIDI file, which the UI calls a "work". It is a flat record, so
// that edits, undo steps, saves and changes from other tabs are all patches of a few fields.
import type {
  Change,
  ChordChartOptions,
  Note,
  SheetOptions,
  Source,
  Span,
  TranscribeOptions,
  Transcription,
} from 'eigennote';
import type { Grid } from '../../js/elements/content.js';
import { DEFAULT_PLAYBACK, type PlaybackSettings } from '../../js/elements/playback/transport.js';

export type Onset = Pick<Note, 'start' | 'pitch'>;

/** A source with the detected onsets by which another transcription can recognise it. */
export interface SourceRecord {
  id: string;
  source: Source;
  onsets: Onset[];
}

/** The library's result, without corrections. */
export interface StoredTranscription {
  id: string;
  result: Transcription;
  /** One for each of `result.sources`. A source has the same id in every transcription. */
  sourceIds: string[];
  /** The sources of earlier transcriptions that are not in this one. */
  absentSources?: SourceRecord[];
}

export interface Stems {
  /** One WAV file for each source, followed by the residual. */
  files: Blob[];
  /** The id of the transcription whose sources were separated. */
  transcriptionId: string;
  /** `computeFingerprint()` of the notes that guided the separation. */
  fingerprint: number;
}

/** The user's grid corrections that a new beat analysis must obey. Times are in seconds. */
export interface GridConstraints {
  /** The bar line that sets the phase of all beats and bars. */
  downbeat?: number;
  /** The bar lines that were dragged. */
  barLines?: number[];
  /** The metres that were set. A time of 0 sets the opening metre. */
  metres?: Change[];
  swing?: boolean;
  /** The typed or tapped tempo, in BPM. */
  tempo?: number;
  /** Why the beats are evenly spaced: by the user's choice, or because no beat matched `tempo`. */
  steady?: 'selected' | 'fallback';
}

/** These two fields are always patched together. */
export interface GridState {
  grid: Grid;
  gridConstraints: GridConstraints;
}

/** The instruments or the number of sources to transcribe. */
export type Ensemble = Pick<TranscribeOptions, 'sources' | 'instruments'>;

export type AnalysisTask = { kind: 'transcribe'; ensemble: Ensemble } | { kind: 'separate' };

/** A container and a bit depth. */
export type AudioFormatName = `wav-${16 | 24 | 32}` | `flac-${16 | 24}`;

/** The options of the studio that are saved with a project, and are not undoable. */
export interface Settings extends PlaybackSettings {
  /** Snap positions per beat, or 0 for no snapping. */
  snap: number;
  sheetOptions: SheetOptions;
  chartOptions: Pick<ChordChartOptions, 'capo' | 'simplify' | 'transpose'>;
  /** The state of the ensemble form. */
  ensemble: Ensemble;
  isMidiQuantised: boolean;
  /** Whether the exported MIDI, stems and mix start at bar 1. */
  isAlignedToBar: boolean;
  audioFormat: AudioFormatName;
}

export const DEFAULT_SETTINGS: Settings = {
  ...DEFAULT_PLAYBACK,
  snap: 0,
  sheetOptions: {},
  chartOptions: {},
  ensemble: { instruments: [] },
  isMidiQuantised: false,
  isAlignedToBar: false,
  audioFormat: 'wav-32',
};

/** The time span, pitch and source that a note occupies. */
export type NoteRegion = Pick<Note, 'start' | 'end' | 'pitch' | 'source'>;

/** A note that the user has added, changed or deleted. */
export interface Correction {
  /** The region of the detected note. Detections in it stay hidden at every sensitivity. */
  replaces?: NoteRegion;
  note?: Note;
  /** Of two coincident corrected notes, the one with the higher order is visible. */
  order: number;
  /** The ids of the sources of `note` and `replaces`. They override the `source` indices. */
  sourceId?: string;
  replacedSourceId?: string;
  /** The starts of the visible notes that `note` overlapped when edited. It does not hide them. */
  preservedOnsets?: number[];
}

export interface Project extends Partial<Settings>, Partial<GridState> {
  name: string;
  audio?: Blob;
  /** The length of `audio` or of the pending take, in seconds. */
  audioDuration?: number;
  /** The length in seconds of a project without audio, after notes were pasted past its end. */
  extendedDuration?: number;
  /** The analysis that has started and not finished. It resumes if its tab is closed. */
  pendingTask?: AnalysisTask;
  /** The MediaRecorder chunks of a take that has not been accepted yet. */
  [chunk: `take:${number}`]: Blob | undefined;
  transcription?: StoredTranscription;
  stems?: Stems;
  sensitivity?: number;
  shortestNote?: number;
  [note: `note:${string}`]: Correction | undefined;
  /** `pedal`, like `grid`, overrides the transcription's value. */
  pedal?: Span[];
  /** The following fields are keyed by source id, so that they outlast a transcription. */
  [sourceName: `sourceName:${string}`]: string | undefined;
  [level: `level:${string}`]: number | undefined;
  [isMuted: `isMuted:${string}`]: boolean | undefined;
  [isSolo: `isSolo:${string}`]: boolean | undefined;
}

/** New values for some fields. `undefined` clears one. */
export type Patch = Partial<Project>;

export type Field = keyof Project;

export const DEFAULT_SENSITIVITY = 0.5;

/** The source id of the residual's mixer channel. */
export const RESIDUAL_ID = 'residual';

/** Returns the length of the project in seconds, or 0 if it is unknown. */
export function getDuration({
  transcription,
  audioDuration = 0,
  extendedDuration = 0,
}: Project): number {
  return transcription ? Math.max(transcription.result.duration, extendedDuration) : audioDuration;
}

export function listFields(patch: Patch): Field[] {
  return Object.keys(patch) as Field[];
}

export function toPatch(entries: [Field, unknown][]): Patch {
  return Object.fromEntries(entries) as Patch;
}

export function pickFields(from: Patch, fields: Field[]): Patch {
  return toPatch(fields.map((field) => [field, from[field]]));
}

export function applyPatch(project: Project, patch: Patch): Project {
  const entries = Object.entries<unknown>({ ...project, ...patch });
  return Object.fromEntries(
    entries.filter(([, value]) => value !== undefined),
  ) as unknown as Project;
}

/** Returns each correction with the id of its note. */
export function listCorrections(project: Project): [id: string, correction: Correction][] {
  return listFields(project)
    .filter((field) => field.startsWith('note:'))
    .map((field) => [field.slice('note:'.length), project[field] as Correction]);
}

function listTakeFields(project: Project): `take:${number}`[] {
  const getChunkIndex = (field: string): number => Number(field.slice('take:'.length));
  return listFields(project)
    .filter((field): field is `take:${number}` => field.startsWith('take:'))
    .sort((a, b) => getChunkIndex(a) - getChunkIndex(b));
}

/** Concatenates the take's chunks. Returns undefined if the project has no pending take. */
export function assembleTake(project: Project): Blob | undefined {
  const chunks = listTakeFields(project).flatMap((field) => project[field] ?? []);
  return chunks[0] && new Blob(chunks, { type: chunks[0].type });
}

/** Returns the patch that replaces the take's chunks with `audio`. */
export function keepTake(project: Project): Patch {
  return {
    ...pickFields({}, listTakeFields(project)),
    audio: assembleTake(project) ?? project.audio,
  };
}

export function createId(): string {
  return Math.random().toString(36).slice(2);
}
