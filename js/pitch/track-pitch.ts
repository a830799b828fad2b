import type { Audio } from '../model/types.js';
import { CALL_OPTIONS_SCHEMA, Operation, type CallOptions } from '../runtime/operation.js';
import { checkOptions } from '../support/options.js';
import type { PitchCurve } from './types.js';

/** Tracks the pitch of one voice or instrument every 10 ms, through slides and vibrato. */
export async function trackPitch(audio: Audio, options: CallOptions = {}): Promise<PitchCurve> {
  checkOptions(options, CALL_OPTIONS_SCHEMA);
  return Operation.execute(options, async (operation) => {
    const { inputIndex } = await operation.addAudio(audio);
    return operation.runJob('computePitchCurve', inputIndex, { progressWeight: 1 });
  });
}
