import type { AlignmentRequest } from '#extras';
import { toDetectedNotes, type DetectedNote } from '../model/detected-notes.js';
import type { CompleteScore } from '../model/types.js';
import type { NoteDetection } from '../notes/detect-notes-job.js';
import type { Operation } from '../runtime/operation.js';
import { EigennoteError } from '../support/errors.js';
import { readEnsembleSpec } from './ensemble-spec.js';
import type { PassSettings } from './extract-features.js';
import { findParts } from './find-parts.js';
import { warpScore } from './warp-score.js';

/** A result of the same recording has its duration, to within an encoder's padding. */
const DURATION_TOLERANCE_SECONDS = 0.1;

/** One side of an alignment: pitched notes and drum hits. */
interface AlignmentEvents {
  notes: DetectedNote[];
  hits: DetectedNote[];
}

export const NOTES_ALIGNED_WARNING =
  'The given notes were not in time with the recording, and have been aligned to it.';

/** Converts the pitched notes and the drum hits of `score` to the core's representation. */
export function toAlignmentEvents(score: CompleteScore): AlignmentEvents {
  // `toDetectedNotes` omits the sources whose role is drums, so swapping the roles selects them.
  const swapped = score.sources.map((source) => ({
    ...source,
    role: source.role === 'drums' ? ('harmony' as const) : ('drums' as const),
  }));
  return {
    notes: toDetectedNotes(score),
    hits: toDetectedNotes({ notes: score.notes, sources: swapped }),
  };
}

/**
 * Reads the recording again, for its drum hits and its sung and bass notes. Returns all its events,
 * and the notes of only those sources whose role is among the roles that have notes in `score`.
 */
async function detectAllEvents(
  operation: Operation,
  score: CompleteScore,
  notes: DetectedNote[],
  settings: PassSettings,
): Promise<{ detected: AlignmentEvents; sameRoleNotes: DetectedNote[] }> {
  const spec = await readEnsembleSpec(operation, {});
  const parts = await findParts(operation, notes, { ...spec, usesPet: false }, settings);
  const roles = new Set(score.notes.map(({ source }) => score.sources[source]?.role));
  return {
    detected: {
      notes: await operation.runJob('mergeNotes', { specified: parts.notes, detected: notes }),
      hits: parts.hits,
    },
    sameRoleNotes: parts.notes.filter(({ source }) => roles.has(parts.sources[source]?.role)),
  };
}

/**
 * Returns `score` itself if it is in time with the recording, or else a warped copy. Throws
 * BAD_NOTES if it is of other music, or if the recording is silent.
 */
export async function alignScore(
  operation: Operation,
  score: CompleteScore,
  { notes, isLoud }: NoteDetection,
  settings: PassSettings,
): Promise<CompleteScore> {
  if (score.notes.length === 0) return score;
  let request: AlignmentRequest = {
    reference: toAlignmentEvents(score),
    detected: { notes, hits: [] },
    sameRoleNotes: [],
    hasSungSource: score.sources.some(({ family }) => family === 'sung'),
  };
  let alignment = await operation.runJob('alignNotes', request);
  if (!alignment.isConclusive) {
    request = { ...request, ...(await detectAllEvents(operation, score, notes, settings)) };
    alignment = await operation.runJob('alignNotes', request);
  }
  if (!isLoud && request.detected.notes.length + request.detected.hits.length === 0) {
    throw new EigennoteError(
      'BAD_NOTES',
      'The notes do not fit the recording: it is silent, or has no audible note or drum hit.',
    );
  }
  if (alignment.timeMap.length > 0) return warpScore(score, alignment);
  // An earlier result of this recording is accepted however much the user has edited it.
  const isEarlierResult =
    score.version !== undefined &&
    Math.abs((score.duration ?? Infinity) - settings.duration) < DURATION_TOLERANCE_SECONDS;
  if (alignment.isMatch || isEarlierResult) return score;
  throw new EigennoteError(
    'BAD_NOTES',
    `The notes do not fit the recording: at best, ${Math.round(100 * alignment.fit)}% of them ` +
      'are heard in it. They may be of another piece, or in another key.',
  );
}
