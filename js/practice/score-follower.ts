import { completeScore } from '../model/complete.js';
import { roundSeconds } from '../model/notes.js';
import { Timeline } from '../model/timeline.js';
import type { Note, Score } from '../model/types.js';
import { createVerifiedProxy, needsVerifiedExecution } from '../runtime/verified-execution.js';
import { instantiateScoreModule, type ScoreExports } from '../score/score-module.js';
import { EigennoteError } from '../support/errors.js';
import { checkOptions, integerInRange, numberInRange } from '../support/options.js';
import { requirePitchedNotes } from './pitched-notes.js';
import type { NoteOn, ScoreFollower } from './types.js';

/** The functions of cpp/bindings/follower_wasm.cpp. */
interface FollowerExports extends ScoreExports {
  createFollower(onsetsPointer: number, noteCount: number): number;
  pushFollowerOnset(follower: number, time: number, pitch: number, confidence: number): number;
  computeFollowerConfidence(follower: number): number;
}

interface Tracker {
  push(noteOn: Required<NoteOn>): [referenceTime: number, confidence: number];
}

/** The tracker has its own instance of score.wasm, which is garbage-collected with it. */
function createTracker(notes: Note[]): Tracker {
  const core = instantiateScoreModule() as FollowerExports;
  const onsets = new Float64Array(notes.flatMap(({ start, pitch }) => [start, pitch]));
  const pointer = core.malloc(onsets.byteLength);
  new Float64Array(core.memory.buffer).set(onsets, pointer / 8);
  const follower = core.createFollower(pointer, notes.length);
  return {
    push: ({ time, pitch, confidence }) => [
      core.pushFollowerOnset(follower, time, pitch, confidence),
      core.computeFollowerConfidence(follower),
    ],
  };
}

/** Returns a follower, which estimates a player's position in `reference` from their note-ons. */
export function createScoreFollower(reference: Score): ScoreFollower {
  const score = completeScore(reference);
  const notes = requirePitchedNotes(score, 'reference');
  const timeline = new Timeline(score);
  const tracker = needsVerifiedExecution()
    ? createVerifiedProxy(createTracker(notes), createTracker(notes))
    : createTracker(notes);
  return {
    push(noteOn) {
      const { time, pitch, confidence = 1 } = { ...noteOn };
      if (!Number.isFinite(time) || typeof pitch !== 'number')
        throw new EigennoteError('BAD_OPTION', 'A note-on needs a finite "time" and a "pitch".');
      checkOptions(
        { pitch, confidence },
        { pitch: integerInRange(0, 127), confidence: numberInRange(0, 1) },
      );
      const [referenceTime, probability] = tracker.push({ time, pitch, confidence });
      // Rounding to thousandths keeps a note on a bar line out of the previous bar.
      const position = Math.round(1e3 * timeline.toPosition(referenceTime)) / 1e3;
      const { number = 1, firstBeat = 0 } = timeline.bars[timeline.findBarIndex(position)] ?? {};
      const beat = roundSeconds(position - firstBeat + 1);
      return { referenceTime, bar: number, beat, confidence: probability };
    },
  };
}
