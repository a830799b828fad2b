import { MAX_TIME_SECONDS } from '../model/limits.js';
import { KEY_VALIDATOR } from '../model/keys.js';
import { METRE_VALIDATOR } from '../model/time-signatures.js';
import { BOOLEAN_VALIDATOR, numberInRange, type Schema } from '../support/options.js';

/** Known properties of the timeline. Each overrides the corresponding estimate. */
export interface RhythmOptions {
  /** Felt beats per minute. It selects the metrical level, and the beats still follow the playing. */
  tempo?: number;
  /** A time signature such as `6/8`, or the number of felt beats per bar. */
  metre?: number | string;
  /** A name such as `G major` or `F#m`. */
  key?: string;
  /** The start of any one bar, in seconds. */
  downbeat?: number;
  /** Forces a constant tempo, as for music that was recorded to a click track. */
  steady?: boolean;
}

export const RHYTHM_SCHEMA: Schema<RhythmOptions> = {
  tempo: numberInRange(20, 400),
  metre: METRE_VALIDATOR,
  key: KEY_VALIDATOR,
  downbeat: numberInRange(0, MAX_TIME_SECONDS),
  steady: BOOLEAN_VALIDATOR,
};
