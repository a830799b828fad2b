import { hasTypeTag } from '../../audio/samples.js';
import { getProgramFamily } from '../../model/general-midi.js';
import { MAX_TIME_SECONDS } from '../../model/limits.js';
import { FRAMES_PER_SECOND } from '../../model/frame-grid.js';
import { compareByStartThenPitch } from '../../model/notes.js';
import { completeSource } from '../../model/sources.js';
import { createSpanLookup, mergeSpans } from '../../model/spans.js';
import type { CompleteScore, Family, Note, Span } from '../../model/types.js';
import { EigennoteError } from '../../support/errors.js';
import { formatValue } from '../../support/options.js';
import type { BendHistory } from './channel-state.js';
import { groupParts, type MidiPart } from './group-parts.js';
import { pairNotes, type KeyPress } from './pair-notes.js';
import { readTimeline } from './read-timeline.js';
import { parseSequence } from './sequence.js';

/** The length of a note whose note-on and note-off coincide, as drum machines write them. */
const ZERO_LENGTH_NOTE_SECONDS = 0.03;

/** Rounding to ticks can move a pitch bend event this far past its point of the bend curve. */
const BEND_TOLERANCE_SECONDS = 0.002;

/** Leaves room below MAX_TIME_SECONDS for the beats that follow the last event. */
const END_MARGIN_SECONDS = 60;

/** Bend curves take memory in proportion to the notes' durations, however small the file is. */
const MAX_TOTAL_BEND_HOURS = 200;

/** A note, and the pitch bend of its channel and of any MPE manager. */
interface BentNote {
  note: Note;
  histories: BendHistory[];
}

/** Returns the last time at which `note` is sampled. A bend at its note-off belongs to the next note. */
function getLastBendSeconds({ start, end }: Note): number {
  return Math.max(start, end - 2 * BEND_TOLERANCE_SECONDS);
}

/** Returns undefined if no pitch bend applies during `note`. */
function toBentNote(note: Note, { channel, manager = channel }: KeyPress): BentNote | undefined {
  const histories = [...new Set([channel.bend, manager.bend])];
  const isBent = histories.some((history) =>
    history.isBentBetween(
      note.start + BEND_TOLERANCE_SECONDS,
      getLastBendSeconds(note) + BEND_TOLERANCE_SECONDS,
    ),
  );
  return isBent ? { note, histories } : undefined;
}

/** Sets each note's `bend`, in cents from its pitch. Throws BAD_NOTES above MAX_TOTAL_BEND_HOURS. */
function addBendCurves(bentNotes: BentNote[]): void {
  const totalHours = bentNotes.reduce((sum, { note }) => sum + (note.end - note.start) / 3600, 0);
  if (totalHours > MAX_TOTAL_BEND_HOURS) {
    const message = `The MIDI file's notes with pitch bend last ${Math.ceil(totalHours)} hours in total; the limit is ${MAX_TOTAL_BEND_HOURS} hours.`;
    throw new EigennoteError('BAD_NOTES', message);
  }
  for (const { note, histories } of bentNotes) {
    const length = Math.floor((getLastBendSeconds(note) - note.start) * FRAMES_PER_SECOND) + 1;
    note.bend = Array.from({ length }, (_, point) => {
      const seconds = note.start + point / FRAMES_PER_SECOND + BEND_TOLERANCE_SECONDS;
      return histories.reduce((sum, history) => sum + history.getCents(seconds), note.cents);
    });
  }
}

/** Returns the union of the sustain pedals of all channels of `parts`, clipped to `endSeconds`. */
function collectSustainPedal(parts: MidiPart[], endSeconds: number): Span[] {
  const channels = new Set(
    parts.flatMap(({ presses }) =>
      presses.flatMap(({ channel, manager = channel }) => [channel, manager]),
    ),
  );
  return mergeSpans(
    [...channels]
      .flatMap(({ sustain }) => sustain.spans)
      .filter(({ start }) => start < endSeconds)
      .map(({ start, end }) => ({ start, end: Math.min(endSeconds, end) })),
  );
}

/** Applies the channel's tuning. A pitch beyond MIDI's range is moved into it by octaves. */
function computeSoundingPitch({
  noteNumber,
  tuningCents,
  isDrums,
}: KeyPress): Pick<Note, 'pitch' | 'cents'> {
  if (isDrums) return { pitch: noteNumber, cents: 0 };
  // A quarter tone stays on the semitone nearer to `noteNumber`.
  const semitones = Math.sign(tuningCents) * Math.ceil(Math.abs(tuningCents) / 100 - 0.5);
  let pitch = noteNumber + semitones;
  while (pitch < 0) pitch += 12;
  while (pitch > 127) pitch -= 12;
  return { pitch, cents: Math.round(tuningCents - 100 * semitones) + 0 };
}

/** Converts a part's key presses to notes, each of which lasts while its key or a pedal holds it. */
function createNotes(part: MidiPart, source: number, endSeconds: number): Note[] {
  const findSustainSpan = createSpanLookup(collectSustainPedal([part], endSeconds));
  return part.presses.map((press) => {
    const { onSeconds: start, offSeconds, cutoffSeconds, sostenuto, velocity } = press;
    const release = offSeconds > start ? offSeconds : start + ZERO_LENGTH_NOTE_SECONDS;
    const damperSeconds = Math.max(offSeconds, sostenuto?.end ?? 0);
    const pedalEnd = Math.min(cutoffSeconds, findSustainSpan(damperSeconds)?.end ?? damperSeconds);
    const end = part.isDrums ? release : Math.max(release, pedalEnd);
    const { pitch, cents } = computeSoundingPitch(press);
    return { start, end, release, pitch, cents, velocity, confidence: 1, source };
  });
}

/** Program 0 is also the default of a track with no program change, and a piano cannot bend. */
function inferPartFamily({ program, isDrums }: MidiPart, notes: Note[]): Family {
  if (isDrums) return 'drums';
  const family = getProgramFamily(program);
  return family === 'piano' && notes.some(({ bend }) => bend) ? 'mixed' : family;
}

/**
 * Parses a Standard MIDI File of format 0, 1 or 2. Returns its notes, with one source for each
 * instrument, and the pedal, beats, bars and keys that the file states.
 */
export function fromMidi(bytes: Uint8Array | ArrayBuffer): CompleteScore {
  if (!hasTypeTag('Uint8Array', bytes) && !hasTypeTag('ArrayBuffer', bytes)) {
    const message = `A MIDI file must be a Uint8Array or an ArrayBuffer, not ${formatValue(bytes)}.`;
    throw new EigennoteError('BAD_NOTES', message);
  }
  const sequence = parseSequence(new Uint8Array(bytes));
  const { durationSeconds } = sequence;
  if (durationSeconds > MAX_TIME_SECONDS - END_MARGIN_SECONDS) {
    const message = `The MIDI file lasts ${(durationSeconds / 3600).toFixed(1)} hours; the limit is ${MAX_TIME_SECONDS / 3600}.`;
    throw new EigennoteError('BAD_NOTES', message);
  }
  const parts = groupParts(pairNotes(sequence), sequence);
  const notesByPart = parts.map((part, index) => createNotes(part, index, durationSeconds));
  addBendCurves(
    parts.flatMap(({ presses, isDrums }, partIndex) =>
      (isDrums ? [] : presses).flatMap(
        (press, index) => toBentNote(notesByPart[partIndex]?.[index] as Note, press) ?? [],
      ),
    ),
  );
  const instruments = parts.map((part, index) => {
    const notes = notesByPart[index] ?? [];
    const family = inferPartFamily(part, notes);
    if (family !== 'piano') for (const note of notes) delete note.release;
    const name = part.name || `source-${index + 1}`;
    return { part, notes, source: completeSource({ name, program: part.program, family }, notes) };
  });
  const pianoParts = instruments.flatMap(({ part, source }) =>
    source.family === 'piano' ? [part] : [],
  );
  return {
    notes: instruments.flatMap(({ notes }) => notes).sort(compareByStartThenPitch),
    sources: instruments.map(({ source }) => source),
    ...readTimeline(sequence),
    pedal: collectSustainPedal(pianoParts, durationSeconds),
  };
}
