// The two ways in which the cursor moves during a take.
import { signal, type ReadonlySignal } from '@preact/signals';
import { createScoreFollower, type NoteOn, type PitchEvent } from 'eigennote';
import { ROUNDING_SECONDS } from '../../js/elements/timeline.js';
import type { Passage } from './passage.js';

export interface Follower {
  /** The index of the next chord to play. After the last chord it is the number of chords. */
  readonly chordIndex: ReadonlySignal<number>;
  pushNote: (noteOn: NoteOn) => void;
  pushPitch?: (event: PitchEvent) => void;
  /** Advances by one chord. Only a follower that waits has it. */
  skipChord?: () => void;
}

/** The cursor stays where it is while the follower is less confident than this. */
const MIN_POSITION_CONFIDENCE = 0.3;

/** Note-ons this soon after a chord was accepted are the rest of it, if it has their pitch. */
const CHORD_SPREAD_SECONDS = 0.09;

/** A voice can slide into a note with no note-on. It must hold the pitch for this many frames. */
const MIN_HELD_FRAME_COUNT = 15;
const MIN_HELD_CONFIDENCE = 0.6;

/** Follows the player through mistakes, restarts and jumps. */
export function createFreeFollower({ reference, chords }: Passage): Follower {
  const follower = createScoreFollower(reference);
  const chordIndex = signal(0);
  return {
    chordIndex,
    pushNote(noteOn) {
      const { referenceTime, confidence } = follower.push(noteOn);
      if (confidence < MIN_POSITION_CONFIDENCE) return;
      chordIndex.value =
        chords.findLastIndex(({ start }) => start <= referenceTime + ROUNDING_SECONDS) + 1;
    },
  };
}

/**
 * Stays at each chord until it has been played. With `isExact` that takes all of its pitches. A
 * microphone misses notes of chords, so otherwise more than half of its pitch classes suffice.
 */
export function createWaitingFollower({ chords }: Passage, isExact: boolean): Follower {
  const chordIndex = signal(0);
  const normalisePitch = (pitch: number): number => (isExact ? pitch : pitch % 12);
  const getPitches = (index: number): Set<number> =>
    new Set(chords[index]?.notes.map(({ note }) => normalisePitch(note.pitch)));
  const playedPitches = new Set<number>();
  let acceptedTime = -Infinity;
  let heldFrameCount = 0;
  const advanceChord = (time: number): void => {
    [acceptedTime, heldFrameCount] = [time, 0];
    playedPitches.clear();
    chordIndex.value = Math.min(chords.length, chordIndex.value + 1);
  };
  return {
    chordIndex,
    pushNote({ time, pitch }) {
      const [expected, actual] = [getPitches(chordIndex.value), normalisePitch(pitch)];
      const isRestOfChord =
        !isExact &&
        time < acceptedTime + CHORD_SPREAD_SECONDS &&
        getPitches(chordIndex.value - 1).has(actual);
      if (isRestOfChord || !expected.has(actual)) return;
      playedPitches.add(actual);
      if (isExact ? playedPitches.size === expected.size : playedPitches.size > expected.size / 2)
        advanceChord(time);
    },
    pushPitch({ time, pitch, confidence }) {
      const [expected, actual] = [getPitches(chordIndex.value), normalisePitch(Math.round(pitch))];
      // Holding a note does not play its repetition.
      const isExpected =
        expected.size === 1 &&
        expected.has(actual) &&
        !getPitches(chordIndex.value - 1).has(actual);
      heldFrameCount = isExpected && confidence >= MIN_HELD_CONFIDENCE ? heldFrameCount + 1 : 0;
      if (heldFrameCount >= MIN_HELD_FRAME_COUNT) advanceChord(time);
    },
    skipChord() {
      advanceChord(-Infinity);
    },
  };
}
