// The public types of `eigennote/elements`. The build copies this file to dist/elements.d.ts.
import type {
  Audio,
  Comparison,
  MusicXmlOptions,
  Note,
  Score,
  Span,
  Transcription,
} from 'eigennote';

/** A result or other given notes, or a JSON, MIDI or MusicXML file of them. A string is a URL. */
export type ResultInput = Score | Blob | URL | string;

/** An index into the result's `sources`, or a source's name. */
export type SourceKey = number | string;

/** A CSS colour for each index into the result's `notes`. `undefined` keeps the default. */
export type NoteColouring =
  readonly (string | undefined)[] | ((note: Note, index: number) => string | undefined);

export interface NoteClickDetail {
  note: Note;
  /** An index into the result's `notes`, or -1 for an extra note of a comparison. */
  index: number;
}

interface EigennoteElement extends HTMLElement {
  /** The notes that are played or shown, once they have loaded. */
  get result(): Transcription | undefined;
  set result(input: ResultInput | null | undefined);
  /** The cursor's time in seconds. Setting it seeks. */
  currentTime: number;
  /** The error that is shown, which the `error` event also had. */
  readonly error: Error | undefined;
}

export interface PlayerElement extends EigennoteElement {
  /** The recording. It is transcribed unless `result` is set. */
  src: Audio | null | undefined;
  /** As for `transcribe()`. The attribute separates names with commas. */
  instruments: readonly string[] | null | undefined;
  /** From 0.25 to 2. The pitch does not change. */
  speed: number;
  /** From 0 (only the recording) to 1 (only the synthesised notes). */
  blend: number;
  /** In seconds. The attribute is `start,end`. */
  loop: Span | null | undefined;
  metronome: boolean;
  /** The attributes separate keys with commas. A solo overrides the mutes. */
  muted: readonly SourceKey[];
  soloed: readonly SourceKey[];
  readonly duration: number;
  readonly paused: boolean;
  /** Starts playback, as soon as the recording or the notes have loaded. */
  play(): void;
  pause(): void;
}

export interface ViewElement extends EigennoteElement {
  /** The id of a player in the same document or shadow root. */
  for: string | null | undefined;
  colours: NoteColouring | null | undefined;
  /** Colours the notes by their status. `colours` overrides it. */
  comparison: Comparison | null | undefined;
}

export interface RollElement extends ViewElement {
  /** The visible time span in seconds. Setting it scrolls and zooms. */
  range: Span;
}

export interface ScoreElement extends ViewElement {
  options: MusicXmlOptions | null | undefined;
  /** The URL of Verovio's `dist/` directory, if the package is not installed beside eigennote. */
  engraver: string | null | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    'eigennote-player': PlayerElement;
    'eigennote-roll': RollElement;
    'eigennote-score': ScoreElement;
  }

  interface HTMLElementEventMap {
    noteclick: CustomEvent<NoteClickDetail>;
  }
}

type EventName =
  | 'load'
  | 'error'
  | 'progress'
  | 'play'
  | 'pause'
  | 'ended'
  | 'timeupdate'
  | 'seeked'
  | 'change'
  | 'noteclick';

type ReadonlyName = 'error' | 'duration' | 'paused' | 'play' | 'pause';

/** It imports nothing from React, so that projects without React's types compile. */
type JsxProps<Element> = Partial<Omit<Element, keyof HTMLElement | ReadonlyName | 'result'>> & {
  [Name in EventName as `on${Name}`]?: (
    event: HTMLElementEventMap[Name] & { currentTarget: Element },
  ) => void;
} & {
  result?: ResultInput | null;
  id?: string;
  className?: string;
  style?: object;
  hidden?: boolean;
  slot?: string;
  key?: string | number;
  ref?: { current: Element | null } | ((element: Element | null) => void) | null;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'eigennote-player': JsxProps<PlayerElement>;
      'eigennote-roll': JsxProps<RollElement>;
      'eigennote-score': JsxProps<ScoreElement>;
    }
  }
}

export {};
