import { matchesTempo } from '../model/beats.js';
import { toDetectedNotes } from '../model/detected-notes.js';
import { parseTimeSignature } from '../model/time-signatures.js';
import { Timeline } from '../model/timeline.js';
import type { Music, Note, Source } from '../model/types.js';
import type { Operation } from '../runtime/operation.js';
import type { RhythmOptions } from './rhythm-options.js';

export interface RhythmInput extends RhythmOptions {
  /** Sorted by start. */
  notes: Note[];
  sources: Source[];
  /** Seconds. */
  duration: number;
  /** The onset strength by frame and band. It is absent when there is no audio. */
  onsetBands?: Uint8Array;
}

/** Estimates the beats, bars, keys, swing and pedal. The result's `chords` is empty. */
export async function findTimeline(operation: Operation, input: RhythmInput): Promise<Music> {
  const { notes, sources, duration, onsetBands, tempo, metre, key, downbeat, steady } = input;
  const signature = parseTimeSignature(metre);
  // A plain number gives only the beat count. With denominator 0, the core estimates it.
  const denominator = String(metre).includes('/') ? signature?.unit : 0;
  // `onsetBands` already includes the drums, so the beats of audio do not depend on drum detection.
  const drumNotes = onsetBands
    ? []
    : notes.filter(({ source }) => sources[source]?.role === 'drums');
  const { swing, pedal, keys, ...estimate } = await operation.runJob('analyseRhythm', {
    notes: toDetectedNotes({ notes, sources }),
    drumHits: toDetectedNotes({ notes: drumNotes, sources: [] }),
    onsetBands: onsetBands ?? new Uint8Array(),
    metre: signature && { numerator: signature.count, denominator: denominator ?? 0 },
    durationSeconds: duration,
    tempoBpm: tempo,
    downbeatSeconds: downbeat,
    isSteady: steady,
  });
  const timeline = new Timeline({
    ...estimate,
    ...(key === undefined ? { keys } : { key }),
    tempo: tempo !== undefined && matchesTempo(estimate.beats, tempo) ? tempo : undefined,
    notes: [],
    duration,
  });
  return { ...timeline.toFields(), swing, chords: [], pedal };
}
