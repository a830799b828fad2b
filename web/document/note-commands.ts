// Note editing commands. Each returns a patch and does not modify the project.
import type { Note } from 'eigennote';
import { getReleaseTime, BEND_POINTS_PER_SECOND } from '../../js/elements/notes.js';
import { clamp, findFirstIndexFrom } from '../../js/elements/numbers.js';
import { getRegion, SAME_ONSET_SECONDS, toLibraryNote, type EditorNote } from './notes.js';
import { getDampingTime } from './pedal.js';
import { createId, getDuration, listCorrections, type Patch, type Project } from './project.js';

const MIN_NOTE_SECONDS = 0.03;

function getSourceId(project: Project, note: Pick<Note, 'source'> | undefined): string | undefined {
  return note && project.transcription?.sourceIds[note.source];
}

/** Returns the sequence number of the next correction, which is above all existing ones. */
function getNextCorrectionOrder(project: Project): number {
  return (
    1 + listCorrections(project).reduce((maxOrder, [, { order }]) => Math.max(maxOrder, order), 0)
  );
}

export function isDrum(project: Project, { source }: Pick<Note, 'source'>): boolean {
  return project.transcription?.result.sources[source]?.role === 'drums';
}

/**
 * Returns `note` held from `start` to `releaseSeconds`, clamped to the project's duration. A piano
 * note's `end` is extended by the pedal.
 */
export function withHoldTimes(
  project: Project,
  note: Note,
  start: number,
  releaseSeconds: number,
): Note {
  const from = clamp(start, 0, getDuration(project) - MIN_NOTE_SECONDS);
  const to = clamp(releaseSeconds, from + MIN_NOTE_SECONDS, getDuration(project));
  const { sources = [], pedal = [] } = project.transcription?.result ?? {};
  if (sources[note.source]?.family === 'piano')
    return { ...note, start: from, release: to, end: getDampingTime(pedal, to), bend: undefined };
  const bend = note.bend?.slice(0, Math.ceil((to - from) * BEND_POINTS_PER_SECOND));
  return { ...note, start: from, release: undefined, end: to, bend };
}

/** Sets `isLengthExact`, so that the engraver writes the user's length instead of inferring one. */
function withExactRelease(project: Project, note: Note, releaseSeconds: number): Note {
  return { ...withHoldTimes(project, note, note.start, releaseSeconds), isLengthExact: true };
}

/**
 * Creates a correction for each of `notes`. `change` receives the note before and after pedal and
 * overlap adjustments, and returns the replacement, or undefined to delete it.
 */
function correctNotes(
  project: Project,
  notes: EditorNote[],
  change: (original: Note, visible: EditorNote) => Note | undefined,
): Patch {
  const patch: Patch = {};
  const order = getNextCorrectionOrder(project);
  for (const visible of notes) {
    const original = visible.original ?? visible;
    const previous = project[`note:${visible.id}`];
    const replaces = previous ? previous.replaces : getRegion(original);
    const replacedSourceId = previous ? previous.replacedSourceId : getSourceId(project, original);
    const changed = change(toLibraryNote(original), visible);
    const note = changed && { ...changed, confidence: 1 };
    // `replaces` is the region of a detected note. Deleting an added note deletes its correction.
    patch[`note:${visible.id}`] = (replaces ?? note) && {
      replaces,
      replacedSourceId,
      note,
      sourceId: getSourceId(project, note),
      order,
    };
  }
  return patch;
}

/** Returns the ids of the notes that `patch` adds or changes. */
export function listPatchedNoteIds(patch: Patch): string[] {
  return listCorrections({ name: '', ...patch })
    .filter(([id]) => patch[`note:${id}`]?.note)
    .map(([id]) => id);
}

/**
 * Returns `patch` with `preservedOnsets` set, so that its notes end at the `visibleNotes` that they
 * overlap instead of hiding them. `visibleNotes` must be sorted by start.
 */
export function preserveOverlappedNotes(patch: Patch, visibleNotes: EditorNote[]): Patch {
  const result = { ...patch };
  for (const id of listPatchedNoteIds(patch)) {
    const correction = patch[`note:${id}`];
    if (!correction?.note) continue;
    const { start, end, pitch } = correction.note;
    const preservedOnsets = visibleNotes
      .slice(
        findFirstIndexFrom(visibleNotes, start + SAME_ONSET_SECONDS),
        findFirstIndexFrom(visibleNotes, end),
      )
      .filter((other) => other.pitch === pitch && !(`note:${other.id}` in patch))
      .map((other) => other.start);
    if (preservedOnsets.length > 0) result[`note:${id}`] = { ...correction, preservedOnsets };
  }
  return result;
}

export function addNotes(project: Project, notes: Note[]): Patch {
  const order = getNextCorrectionOrder(project);
  const patch: Patch = {};
  for (const note of notes) {
    const added = withHoldTimes(project, toLibraryNote(note), note.start, getReleaseTime(note));
    patch[`note:${createId()}`] = {
      note: { ...added, confidence: 1 },
      sourceId: getSourceId(project, note),
      order,
    };
  }
  return patch;
}

/** Returns the note in `notes` with the same onset, pitch and source, if any. */
export function findCoincidentNote(
  notes: EditorNote[],
  { start, pitch, source }: Note,
): EditorNote | undefined {
  return notes.find(
    (other) =>
      other.pitch === pitch &&
      other.source === source &&
      Math.abs(other.start - start) < SAME_ONSET_SECONDS,
  );
}

export function deleteNotes(project: Project, notes: EditorNote[]): Patch {
  return correctNotes(project, notes, () => undefined);
}

/** Clamps a shift of `seconds` so that all `notes` stay in bounds and keep their spacing. */
export function clampTimeShift(project: Project, notes: Note[], seconds: number): number {
  return notes.reduce(
    (shift, note) =>
      clamp(shift, -note.start, Math.max(0, getDuration(project) - getReleaseTime(note))),
    seconds,
  );
}

/** Moves `notes` by `seconds` and to `mapPitch(note)`, which must be a MIDI pitch. */
export function moveNotes(
  project: Project,
  notes: EditorNote[],
  seconds: number,
  mapPitch: (note: Note) => number = ({ pitch }) => pitch,
): Patch {
  const shift = clampTimeShift(project, notes, seconds);
  return correctNotes(project, notes, (note) => {
    const pitch = mapPitch(note);
    // The string and fret are invalid for a different pitch.
    const moved =
      pitch === note.pitch ? note : { ...note, pitch, string: undefined, fret: undefined };
    return shift === 0
      ? moved
      : withHoldTimes(project, moved, note.start + shift, getReleaseTime(note) + shift);
  });
}

export function resizeNotes(project: Project, notes: EditorNote[], seconds: number): Patch {
  return correctNotes(project, notes, (note, visible) =>
    withExactRelease(project, note, getReleaseTime(visible) + seconds),
  );
}

export function setVelocity(project: Project, notes: EditorNote[], velocity: number): Patch {
  return correctNotes(project, notes, (note) => ({ ...note, velocity }));
}

/** Assigns `notes` to `source`. Drum notes and pitched notes are never converted to each other. */
export function assignNotes(project: Project, notes: EditorNote[], source: number): Patch {
  const assignable = notes.filter((note) => isDrum(project, note) === isDrum(project, { source }));
  return correctNotes(project, assignable, (note) =>
    withHoldTimes(
      project,
      { ...note, source, string: undefined, fret: undefined },
      note.start,
      getReleaseTime(note),
    ),
  );
}

/** Splits each note at `seconds` if it is held at that time, and otherwise at its midpoint. */
export function splitNotes(project: Project, notes: EditorNote[], seconds: number): Patch {
  const canSplitAt = (note: Note, splitSeconds: number): boolean =>
    splitSeconds >= note.start + MIN_NOTE_SECONDS &&
    splitSeconds <= getReleaseTime(note) - MIN_NOTE_SECONDS;
  const getSplitTime = (note: Note): number =>
    canSplitAt(note, seconds) ? seconds : (note.start + getReleaseTime(note)) / 2;
  const splittable = notes.filter((note) => canSplitAt(note, getSplitTime(note)));
  const secondHalves = splittable.map((note): Note => {
    const bend = note.bend?.slice(
      Math.round((getSplitTime(note) - note.start) * BEND_POINTS_PER_SECOND),
    );
    return {
      ...note,
      start: getSplitTime(note),
      isLengthExact: true,
      bend: bend?.length ? bend : undefined,
    };
  });
  return {
    ...correctNotes(project, splittable, (note, visible) =>
      withExactRelease(project, note, getSplitTime(visible)),
    ),
    ...addNotes(project, secondHalves),
  };
}

/** Merges the notes that share a source and a pitch. `notes` must be sorted by start. */
export function joinNotes(project: Project, notes: EditorNote[]): Patch {
  const getSourcePitchKey = ({ source, pitch }: Note): number => 128 * source + pitch;
  const firstByKey = new Map(notes.toReversed().map((note) => [getSourcePitchKey(note), note]));
  const lastByKey = new Map(notes.map((note) => [getSourcePitchKey(note), note]));
  const joined = notes.filter(
    (note) => firstByKey.get(getSourcePitchKey(note)) !== lastByKey.get(getSourcePitchKey(note)),
  );
  return correctNotes(project, joined, (note, visible) =>
    visible === firstByKey.get(getSourcePitchKey(note))
      ? withExactRelease(
          project,
          note,
          getReleaseTime(lastByKey.get(getSourcePitchKey(note)) ?? note),
        )
      : undefined,
  );
}

/**
 * Adds copies of `notes`, the first of which starts at `seconds`. A project without audio is
 * extended to fit them. Otherwise copies that would start after the end of the audio are omitted.
 */
export function pasteNotes(project: Project, notes: Note[], seconds: number): Patch {
  const shift = seconds - (notes[0]?.start ?? 0);
  const lastSourceIndex = (project.transcription?.result.sources.length ?? 1) - 1;
  const copies = notes.map((note) => ({
    ...note,
    source: Math.min(note.source, lastSourceIndex),
    start: note.start + shift,
    end: getReleaseTime(note) + shift,
    release: undefined,
  }));
  const lastEnd = copies.reduce((latest, { end }) => Math.max(latest, end + MIN_NOTE_SECONDS), 0);
  const extension = !project.audio &&
    lastEnd > getDuration(project) && { extendedDuration: lastEnd };
  const extended = { ...project, ...extension };
  const inRangeCopies = copies.filter(
    ({ start }) => start <= getDuration(extended) - MIN_NOTE_SECONDS,
  );
  return { ...extension, ...addNotes(extended, inRangeCopies) };
}
