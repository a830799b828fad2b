import type { Note, Span, Transcription } from 'eigennote';
import { isInPart, type Notation, type Part, type WrittenNote } from './notation.js';

export interface PassageNote {
  /** The index into the notes of the full score. */
  index: number;
  note: Note;
  written: WrittenNote;
}

/** The notes that are written to start together. */
export interface PassageChord extends Span {
  barNumber: number;
  notes: PassageNote[];
}

/** The part and the bars that are practised. Times are those of the full score. */
export interface Passage extends Span {
  /** The score with only the passage's notes. */
  reference: Transcription;
  /** In the order of the reference's notes. */
  notes: PassageNote[];
  /** In playing order, without ornaments. */
  chords: PassageChord[];
}

export type BarRange = [first: number, last: number];

export function listPartNotes(score: Transcription, notation: Notation, part: Part): PassageNote[] {
  return score.notes.flatMap((note, index) => {
    const written = notation.notes[index];
    return isInPart(part, note.source, written) ? [{ index, note, written }] : [];
  });
}

function groupChords(notes: PassageNote[]): PassageChord[] {
  const chordsByTick = new Map<number, PassageChord>();
  for (const passageNote of notes.filter(({ written }) => !written.isOrnament)) {
    const [{ start, end }, { tick, barNumber }] = [passageNote.note, passageNote.written];
    const chord = chordsByTick.get(tick) ?? { start, end, barNumber, notes: [] };
    [chord.start, chord.end] = [Math.min(chord.start, start), Math.max(chord.end, end)];
    chord.notes.push(passageNote);
    chordsByTick.set(tick, chord);
  }
  return [...chordsByTick].sort(([a], [b]) => a - b).map(([, chord]) => chord);
}

export function createPassage(
  score: Transcription,
  partNotes: PassageNote[],
  [firstBar, lastBar]: BarRange,
): Passage {
  const notes = partNotes.filter(
    ({ written: { barNumber } }) => barNumber >= firstBar && barNumber <= lastBar,
  );
  const reference = { ...score, notes: notes.map(({ note }) => note) };
  const start = reference.notes.reduce((min, note) => Math.min(min, note.start), Infinity);
  const end = reference.notes.reduce((max, note) => Math.max(max, note.end), 0);
  return { start, end, reference, notes, chords: groupChords(notes) };
}
