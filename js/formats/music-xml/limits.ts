// The limits on a MusicXML file, which docs/scores.md states, and the error for a rejected file.
import { EigennoteError } from '../../support/errors.js';

/** Applies to the input, and to a document after decompression. A long symphony has about 50 MB. */
export const MAX_DOCUMENT_BYTES = 200_000_000;
export const MAX_ELEMENT_COUNT = 5_000_000;
/** The schema nests elements 9 deep. */
export const MAX_NESTING_DEPTH = 64;
export const MAX_ARCHIVE_ENTRY_COUNT = 1000;
export const MAX_PART_COUNT = 500;

/** Counts the measures that have a da capo, dal segno, coda, segno or fine. */
export const MAX_JUMP_MARK_COUNT = 1000;

/** These count after repeats are unfolded. */
export const MAX_PLAYED_BAR_COUNT = 100_000;
export const MAX_PLAYED_EVENT_COUNT = 1_000_000;

/** Throws BAD_NOTES. `predicate` completes a sentence whose subject is the file. */
export function rejectFile(predicate: string): never {
  throw new EigennoteError('BAD_NOTES', `The MusicXML file ${predicate}.`);
}

/** Throws BAD_NOTES if `count`, which is measured in `unit`, exceeds `limit`. */
export function checkLimit(count: number, limit: number, unit: string): void {
  if (!(count <= limit)) rejectFile(`exceeds the limit of ${limit} ${unit}`);
}
