import type { RhythmRequest } from '#core';
import { createKey, formatKey } from '../model/keys.js';
import { roundSeconds } from '../model/notes.js';
import { formatTimeSignature } from '../model/time-signatures.js';
import type { Music } from '../model/types.js';
import type { JobContext } from '../runtime/job-context.js';

/** The worker job that runs the rhythm analysis, and converts its output to the public form. */
export function analyseRhythm(
  { core }: JobContext,
  request: RhythmRequest,
): Pick<Music, 'beats' | 'downbeats' | 'timeSignatures' | 'keys' | 'swing' | 'pedal'> {
  const { beatSeconds, downbeatSeconds, timeSignatures, keys, hasSwing, pedalPresses } =
    core.analyseRhythm(request);
  return {
    beats: Array.from(beatSeconds),
    downbeats: Array.from(downbeatSeconds),
    timeSignatures: timeSignatures.map(({ time, value }) => ({
      time,
      value: formatTimeSignature({ count: value.numerator, unit: value.denominator }),
    })),
    keys: keys.map(({ time, value }) => ({
      time,
      value: formatKey(createKey(value.tonic, value.minor)),
    })),
    swing: hasSwing,
    pedal: pedalPresses.map(({ start, end }) => ({
      start: roundSeconds(start),
      end: roundSeconds(end),
    })),
  };
}
