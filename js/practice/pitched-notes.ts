import { selectPitchedNotes } from '../model/detected-notes.js';
import type { CompleteScore, Note } from '../model/types.js';
import { EigennoteError } from '../support/errors.js';

/** Returns `selectPitchedNotes(score)`, and throws if there are none. */
export function requirePitchedNotes(score: CompleteScore, name: string): Note[] {
  const pitched = selectPitchedNotes(score);
  if (pitched.length === 0) throw createNoNotesError(name);
  return pitched;
}

export function createNoNotesError(name: string): EigennoteError {
  return new EigennoteError('BAD_NOTES', `The ${name} has no pitched notes.`);
}
