// Computes a project's visible notes from the detected notes, the corrections and the pedal.
import { pickNotes, type Note, type PickOptions, type Span } from 'eigennote';
import { compareByStartThenPitch, getReleaseTime } from '../../js/elements/notes.js';
import { getDampingTime } from './pedal.js';
import type { Correction, NoteRegion, StoredTranscription } from './project.js';

/** Two onsets of one pitch and source within this tolerance are the same note. */
export const SAME_ONSET_SECONDS = 0.025;

/** A detected note is dropped if a correction leaves less than this of it. */
const MIN_REMAINDER_SECONDS = 0.06;

export interface EditorNote extends Note {
  id: string;
  /** Detected only when the sensitivity is above the default. */
  isLowConfidence?: boolean;
  /** The `order` of the note's correction, if it has one. */
  order?: number;
  /** The note before a pedal edit or the next onset at its pitch changed its `end`. */
  original?: EditorNote;
}

/** A region that a correction occupies, or has vacated by moving or deleting a note. */
interface CorrectedRegion extends NoteRegion {
  isVacated: boolean;
  preservedOnsets?: number[];
}

/** Returns `note` without the fields that `EditorNote` adds. */
export function toLibraryNote(note: Note): Note {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Destructured to omit them.
  const { id, isLowConfidence, order, original, ...plain } = note as EditorNote;
  return plain;
}

export function getRegion({ start, end, pitch, source }: NoteRegion): NoteRegion {
  return { start, end, pitch, source };
}

/** Returns the detected notes for `pickOptions`. A note's id does not depend on the options. */
export function pickDetectedNotes(
  { id, result }: Pick<StoredTranscription, 'id' | 'result'>,
  pickOptions: PickOptions,
): EditorNote[] {
  const assignId = (note: Note & { faint?: true }, index: number): EditorNote => ({
    ...note,
    id: `${id}.${index}`,
    isLowConfidence: note.faint,
  });
  if (!result.analysis) return result.notes.map(assignId);
  const analysis = { ...result.analysis, candidates: result.analysis.candidates.map(assignId) };
  return pickNotes({ ...result, analysis }, pickOptions).notes as EditorNote[];
}

function truncateNote(note: EditorNote, end: number): EditorNote {
  return {
    ...note,
    end,
    ...(note.release !== undefined && { release: Math.min(note.release, end) }),
  };
}

/** Returns the part of the detected `note` that stays visible beside the overlapping `region`. */
function subtractRegion(note: EditorNote, region: CorrectedRegion): EditorNote | undefined {
  // A low-confidence note gets the nearest source, so it can be a fragment of any source's note.
  if (note.source !== region.source && !note.isLowConfidence) return note;
  const startsEarlier = note.start < region.start - SAME_ONSET_SECONDS;
  if (!region.isVacated) {
    const isCovered = note.isLowConfidence ?? (note.start + getReleaseTime(note)) / 2 < region.end;
    const isPreserved = region.preservedOnsets?.some(
      (start) => Math.abs(start - note.start) < SAME_ONSET_SECONDS,
    );
    return !startsEarlier && isCovered && !isPreserved ? undefined : note;
  }
  if (startsEarlier) return truncateNote(note, region.start);
  // A lower sensitivity can merge the corrected note with the next one, which must stay visible.
  const extendsPastRegion =
    note.start < region.start + SAME_ONSET_SECONDS && note.end > region.end + MIN_REMAINDER_SECONDS;
  if (!extendsPastRegion) return undefined;
  const release = note.release && (note.release > region.end ? note.release : note.end);
  return { ...note, id: `${note.id}+`, start: region.end, release, bend: undefined };
}

function groupRegionsByPitch(corrections: Correction[]): CorrectedRegion[][] {
  const byPitch = Array.from({ length: 128 }, (): CorrectedRegion[] => []);
  for (const { replaces, note, preservedOnsets } of corrections) {
    if (replaces) byPitch[replaces.pitch]?.push({ ...replaces, isVacated: true });
    if (note)
      byPitch[note.pitch]?.push({
        ...getRegion(note),
        end: getReleaseTime(note),
        isVacated: false,
        preservedOnsets,
      });
  }
  return byPitch.map((regions) => regions.sort((a, b) => a.start - b.start));
}

/** Subtracts the corrected regions from `detectedNotes`, which must be sorted by start. */
function removeCorrectedNotes(
  detectedNotes: EditorNote[],
  corrections: Correction[],
): EditorNote[] {
  const byPitch = groupRegionsByPitch(corrections);
  const firstRegionIndices = new Uint32Array(128);
  const remaining: EditorNote[] = [];
  for (const detected of detectedNotes) {
    const regions = byPitch[detected.pitch] ?? [];
    let note: EditorNote | undefined = detected;
    for (let index = firstRegionIndices[detected.pitch] ?? 0; note; index++) {
      const region = regions[index];
      if (!region || region.start >= note.end) break;
      if (region.end > note.start + SAME_ONSET_SECONDS / 10) note = subtractRegion(note, region);
      else if (index === firstRegionIndices[detected.pitch] && note === detected)
        firstRegionIndices[detected.pitch] = index + 1;
    }
    if (note) remaining.push(note);
  }
  return remaining;
}

/**
 * Recomputes a piano note's `end` only if `pedal` damps it at another time than `detectedPedal`.
 */
function applyPedal(note: EditorNote, detectedPedal: Span[], pedal: Span[]): EditorNote {
  if (note.release === undefined) return note;
  const end = getDampingTime(pedal, note.release);
  return end === getDampingTime(detectedPedal, note.release)
    ? note
    : { ...note, end, original: note };
}

/**
 * Ends each note at the next onset of its pitch and source, as MIDI requires. Of two coincident
 * notes, the one with the higher `order` is retained.
 */
function resolveOverlaps(notes: EditorNote[]): EditorNote[] {
  const visible: (EditorNote | undefined)[] = [];
  const lastIndexByKey = new Map<number, number>();
  for (const note of notes) {
    const key = 128 * note.source + note.pitch;
    const index = lastIndexByKey.get(key) ?? visible.length;
    const previous = visible[index];
    if (previous && note.start - previous.start < SAME_ONSET_SECONDS) {
      if ((note.order ?? 0) <= (previous.order ?? 0)) continue;
      visible[index] = undefined;
    } else if (previous && previous.end > note.start) {
      visible[index] = {
        ...truncateNote(previous, note.start),
        original: previous.original ?? previous,
      };
    }
    lastIndexByKey.set(key, visible.push(note) - 1);
  }
  return visible.filter((note) => note !== undefined);
}

/** Sets the `source` indices of `correction` from its ids, and omits the parts of absent sources. */
function resolveSources(correction: Correction, sourceIds: string[]): Correction {
  const resolve = <Part extends NoteRegion>(part?: Part, id = ''): Part | undefined =>
    part && sourceIds.includes(id) ? { ...part, source: sourceIds.indexOf(id) } : undefined;
  return {
    ...correction,
    note: resolve(correction.note, correction.sourceId),
    replaces: resolve(correction.replaces, correction.replacedSourceId),
  };
}

/** Returns the visible notes, sorted by start. `detectedNotes` is from `pickDetectedNotes()`. */
export function computeVisibleNotes(
  { result, sourceIds }: StoredTranscription,
  detectedNotes: EditorNote[],
  corrections: [string, Correction][],
  pedal = result.pedal,
): EditorNote[] {
  const resolved = corrections.map(([id, correction]) => ({
    id,
    ...resolveSources(correction, sourceIds),
  }));
  const notes = removeCorrectedNotes(detectedNotes, resolved);
  for (const { id, note, order } of resolved) if (note) notes.push({ ...note, id, order });
  notes.sort(compareByStartThenPitch);
  return resolveOverlaps(
    pedal === result.pedal ? notes : notes.map((note) => applyPedal(note, result.pedal, pedal)),
  );
}

/** Returns an FNV hash of the note fields that stem separation depends on. */
export function computeFingerprint(notes: Note[]): number {
  const FNV_PRIME = 16777619;
  let hash = notes.length;
  for (const { start, end, pitch, source } of notes) {
    for (const value of [1000 * start, 1000 * end, pitch, source])
      hash = Math.imul(hash ^ Math.round(value), FNV_PRIME);
  }
  return hash;
}
