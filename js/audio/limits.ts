import { EigennoteError } from '../support/errors.js';

const MAX_DURATION_HOURS = 12;
export const MAX_DURATION_SECONDS = MAX_DURATION_HOURS * 3600;

/** Throws BAD_AUDIO if `durationSeconds` exceeds the length limit. */
export function checkDuration(durationSeconds: number): void {
  if (durationSeconds <= MAX_DURATION_SECONDS) return;
  const hours = (durationSeconds / 3600).toFixed(1);
  const message = `The audio is ${hours} hours long; the limit is ${MAX_DURATION_HOURS} hours.`;
  throw new EigennoteError('BAD_AUDIO', message);
}
