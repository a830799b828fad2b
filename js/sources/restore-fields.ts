// The core's notes have a fixed set of fields, so a user's other fields are copied back afterwards.
import { roundSeconds } from '../model/notes.js';
import type { CompleteScore, Note, Transcription } from '../model/types.js';

/** These describe an earlier analysis or separation, and would not match the new result. */
const STALE_FIELDS = new Set([
  'analysis',
  'activations',
  'joint',
  'range',
  'restStart',
  'stems',
  'rest',
]);

function getNoteKey({ source, pitch, start }: Note): string {
  return `${source} ${pitch} ${roundSeconds(start)}`;
}

/** Returns `notes`, each with the fields that only its counterpart in `originals` has. */
function restoreNoteFields<Item extends Note>(notes: Item[], originals: Note[]): Item[] {
  const originalsByKey = new Map<string, Note[]>();
  for (const original of originals) {
    const key = getNoteKey(original);
    originalsByKey.set(key, [...(originalsByKey.get(key) ?? []), original]);
  }
  return notes.map((note) => {
    const candidates = originalsByKey.get(getNoteKey(note)) ?? [];
    // Notes with one key differ in their ends, unless they are duplicates or were clipped.
    const index = candidates.findIndex(({ end }) => roundSeconds(end) === note.end);
    const [original] = candidates.splice(Math.max(0, index), 1);
    if (!original) return note;
    // Spreading `note` first as well preserves the order of its fields.
    const restored = { ...note, ...original, ...note };
    if (restored.release !== undefined) restored.release = Math.min(restored.release, note.end);
    // The user's fingering overrides the computed one.
    if (original.string !== undefined && original.fret !== undefined)
      Object.assign(restored, { string: original.string, fret: original.fret });
    return restored;
  });
}

/** Adds to `result` the fields of `score`, and of its notes, that the analysis did not produce. */
export function restoreUserFields(result: Transcription, score: CompleteScore): Transcription {
  const userFields = Object.entries(score).filter(
    ([name]) => !Object.hasOwn(result, name) && !STALE_FIELDS.has(name),
  );
  const { notes, analysis } = result;
  return {
    ...result,
    ...Object.fromEntries(userFields),
    notes: restoreNoteFields(notes, score.notes),
    ...(analysis && {
      analysis: { ...analysis, candidates: restoreNoteFields(analysis.candidates, score.notes) },
    }),
  };
}
