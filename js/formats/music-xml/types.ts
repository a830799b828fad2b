import type { Key } from '../../model/keys.js';
import type { TimeSignature } from '../../model/time-signatures.js';
import type { CompleteScore, Note, Span } from '../../model/types.js';

/** One occurrence of a printed bar in the unfolded music. */
export interface WrittenBar extends Span {
  /** The printed bar number. A bar without one, such as the second half of a split bar, has the previous bar's. */
  number: number;
  /** 1 when the bar is played for the first time, and 2 for the second. */
  pass: number;
}

export interface MusicXmlScore extends CompleteScore {
  /** `writtenBar` is the printed number of the bar in which the note starts. */
  notes: (Note & { writtenBar: number })[];
  /** In playing order. */
  writtenBars: WrittenBar[];
  title?: string;
}

/** A value at `offset` quarter notes from the start of its measure. */
export interface MeasureEvent<Value> {
  offset: number;
  value: Value;
}

/** A note head. `offset` and `duration` are in quarter notes. */
export interface WrittenNote extends Pick<Note, 'pitch' | 'cents' | 'string' | 'fret'> {
  offset: number;
  duration: number;
  isDrum: boolean;
  /** Undefined if the note has the velocity of its part's dynamics. */
  velocity?: number;
  startsTie: boolean;
  stopsTie: boolean;
  /** For a grace note: its index in its group, and the group's shared size. */
  grace?: { index: number; group: { size: number } };
}

/** One part's content in one measure. */
export interface PartMeasure {
  /** Quarter notes. */
  duration: number;
  notes: WrittenNote[];
  /** Quarter notes per minute. */
  tempi: MeasureEvent<number>[];
  velocities: MeasureEvent<number>[];
  /** True if the pedal goes down, or is changed. */
  pedal: MeasureEvent<boolean>[];
  signature?: TimeSignature;
  /** At concert pitch. */
  key?: Key;
}

/** The content that all parts share in one measure. */
export interface ScoreMeasure {
  number: number;
  /** Quarter notes. */
  duration: number;
  signature: TimeSignature;
  key?: Key;
  /** Quarter notes per minute, sorted by offset. The first offset is 0. */
  tempi: MeasureEvent<number>[];
}
