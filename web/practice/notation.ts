// Reads from the engraved sheet where and how each note of a score is written.
import { toSheet, type Head, type SheetOptions, type Transcription } from 'eigennote';

/** What can be practised: one source or all of them, and optionally one staff. */
export interface Part {
  label: string;
  source?: number;
  staff?: number;
}

export interface WrittenNote {
  barNumber: number;
  staff: number;
  tick: number;
  /** The written pitch, as a MIDI number and as it is spelled. */
  pitch: number;
  name: string;
  /** Whether it is a grace note, or has no head of its own, like the notes of a trill. */
  isOrnament: boolean;
}

export interface Notation {
  /** The first is the default. Drums are omitted. */
  parts: Part[];
  /** By index into the score's notes. */
  notes: (WrittenNote | undefined)[];
}

const HAND_NAMES = ['right hand', 'left hand'];

function formatHead({ pitch, fifths }: Head): string {
  const sharpCount = Math.floor((fifths + 1) / 7);
  const letter = 'FCGDAEB'.charAt(fifths + 1 - 7 * sharpCount);
  const accidentals = (sharpCount < 0 ? '♭' : '♯').repeat(Math.abs(sharpCount));
  return `${letter}${accidentals}${Math.floor((pitch - sharpCount) / 12) - 1}`;
}

export function readNotation(score: Transcription, options: SheetOptions): Notation {
  const sheet = toSheet(score, options);
  const pitchedParts = sheet.parts.filter(({ source }) => score.sources[source]?.role !== 'drums');
  const heads = new Map<number, WrittenNote>();
  for (const { staves } of pitchedParts) {
    for (const [staff, measures] of staves.entries()) {
      for (const [barIndex, { voices }] of measures.entries()) {
        const barNumber = sheet.bars[barIndex]?.number ?? 0;
        for (const { tick, length, heads: chord } of voices.flat()) {
          // A tie or a tablature staff repeats a note's head.
          for (const head of chord.filter(({ note }) => !heads.has(note))) {
            const [name, isOrnament] = [formatHead(head), length === 0];
            heads.set(head.note, { barNumber, staff, tick, pitch: head.pitch, name, isOrnament });
          }
        }
      }
    }
  }
  const notes = sheet.writtenAs.map((headIndex, index) => {
    const head = heads.get(headIndex);
    return head && headIndex !== index ? { ...head, isOrnament: true } : head;
  });

  const hasNotes = ({ source, staff }: Part): boolean =>
    notes.some((note, index) => isInPart({ source, staff }, score.notes[index]?.source, note));
  const sourceParts = pitchedParts
    .map(({ source, name, staves, fretboard }) => ({
      ...{ label: name, source, isMelody: score.sources[source]?.role === 'melody' },
      hasHands: staves.length === HAND_NAMES.length && !fretboard,
    }))
    .filter(hasNotes)
    .sort((a, b) => Number(b.isMelody) - Number(a.isMelody));
  const parts = sourceParts.flatMap(({ label, source, hasHands }): Part[] => {
    const hands = HAND_NAMES.map((hand, staff) => ({ label: `${label}, ${hand}`, source, staff }));
    return [{ label, source }, ...(hasHands && hands.every(hasNotes) ? hands : [])];
  });
  return { notes, parts: sourceParts.length > 1 ? [...parts, { label: 'All parts' }] : parts };
}

/** Returns whether `note`, which the source `sourceIndex` plays, belongs to `part`. */
export function isInPart(
  part: Omit<Part, 'label'>,
  sourceIndex: number | undefined,
  note: WrittenNote | undefined,
): note is WrittenNote {
  return (
    !!note &&
    (part.source ?? sourceIndex) === sourceIndex &&
    (part.staff ?? note.staff) === note.staff
  );
}
