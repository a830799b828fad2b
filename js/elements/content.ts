import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Audio, Music, Note, Source, Span, Transcription } from 'eigennote';
import { compareByStartThenPitch } from './notes.js';
import { BeatTimeline } from './timeline.js';

export type Grid = Omit<Music, 'pedal'>;

/** Audio that has an identity, so that its decoder can be cached. */
export type Track = Exclude<Audio, string>;

/** A value that is read reactively and can be assigned, such as a signal. */
export interface Setting<Value> {
  value: Value;
}

/** What a transport plays and a piano roll draws. */
export interface Content {
  /** Changes with the transcription but not with an edit, and is undefined without one. */
  transcriptionId: ReadonlySignal<unknown>;
  duration: ReadonlySignal<number>;
  recording: ReadonlySignal<Track | undefined>;
  /** One for each source, followed by the residual. */
  stems: ReadonlySignal<Track[] | undefined>;
  /** Sorted by start. */
  notes: ReadonlySignal<Note[]>;
  sources: ReadonlySignal<Source[]>;
  /** The linear gain of each source, followed by the residual's. */
  gains: ReadonlySignal<number[]>;
  tuningCents: ReadonlySignal<number>;
  grid: ReadonlySignal<Grid | undefined>;
  timeline: ReadonlySignal<BeatTimeline | undefined>;
  pedal: ReadonlySignal<Span[]>;
}

interface ContentInputs extends Partial<Pick<Content, 'recording' | 'stems'>> {
  /** The default is 1 for every source. */
  gains?: ReadonlySignal<number[] | undefined>;
  result: ReadonlySignal<Transcription | undefined>;
  /** The length of `recording` in seconds, which may exceed that of `result`. */
  recordingSeconds?: ReadonlySignal<number>;
}

export function createContent(inputs: ContentInputs): Content {
  const { result, recording, recordingSeconds, stems, gains } = inputs;
  const sources = computed(() => result.value?.sources ?? []);
  return {
    transcriptionId: result,
    duration: computed(() => Math.max(result.value?.duration ?? 0, recordingSeconds?.value ?? 0)),
    recording: computed(() => recording?.value),
    stems: computed(() => stems?.value),
    notes: computed(() => result.value?.notes.toSorted(compareByStartThenPitch) ?? []),
    sources,
    gains: computed(() => gains?.value ?? new Array<number>(sources.value.length + 1).fill(1)),
    tuningCents: computed(() => result.value?.tuningCents ?? 0),
    grid: result,
    timeline: computed(() => result.value && new BeatTimeline(result.value)),
    pedal: computed(() => result.value?.pedal ?? []),
  };
}
