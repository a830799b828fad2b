import { roundSeconds } from '../model/notes.js';
import { Timeline } from '../model/timeline.js';
import type { Chord, Note, Transcription } from '../model/types.js';
import type { Operation } from '../runtime/operation.js';
import { formatChord } from './chords.js';
import { formatTuning, type FretboardOptions } from './fretboard.js';
import { packPerformance } from './performance.js';

const CHORD_COLUMN_COUNT = 6;
const FRET_COLUMN_COUNT = 3;
const TUNING_COLUMN_COUNT = 3;

function splitIntoRows(table: Int32Array, columnCount: number): number[][] {
  return Array.from({ length: table.length / columnCount }, (_, row) => [
    ...table.subarray(row * columnCount, (row + 1) * columnCount),
  ]);
}

/** Converts the core's chord table to named chords, clipped to `duration` seconds. */
function unpackChords(table: Int32Array, timeline: Timeline, duration: number): Chord[] {
  // The core counts beats from the first bar line.
  const originBeat = timeline.barLines[0] ?? 0;
  const toSeconds = (beat: number): number =>
    roundSeconds(Math.max(0, Math.min(duration, timeline.toSeconds(originBeat + beat))));
  return splitIntoRows(table, CHORD_COLUMN_COUNT)
    .map(([startBeat = 0, endBeat = 0, root = 0, bass = 0, quality = 0, percent = 0]) => ({
      start: toSeconds(startBeat),
      end: toSeconds(endBeat),
      ...formatChord({ root, bass, quality }),
      confidence: percent / 100,
    }))
    .filter(({ start, end }) => start < end);
}

/** Returns a copy of `notes` with `string` and `fret` set from the core's fret table. */
function applyFrets(notes: Note[], table: Int32Array): Note[] {
  const frettedNotes = [...notes];
  for (const [noteIndex = 0, string, fret] of splitIntoRows(table, FRET_COLUMN_COUNT)) {
    const note = { ...notes[noteIndex], string, fret } as Note;
    if (!string) {
      delete note.string;
      delete note.fret;
    }
    frettedNotes[noteIndex] = note;
  }
  return frettedNotes;
}

/** Returns `result`, which must have its timeline, with chords and with guitar and bass fingering. */
export async function addChordsAndStrings(
  operation: Operation,
  result: Transcription,
  options: FretboardOptions,
): Promise<Transcription> {
  const timeline = new Timeline(result);
  const tables = await operation.runJob(
    'findChordsAndStrings',
    packPerformance(result, timeline, options),
  );
  const tuningRows = splitIntoRows(tables.tunings, TUNING_COLUMN_COUNT);
  const sources = result.sources.map((source, index) => {
    const rows = tuningRows.filter(([sourceIndex]) => sourceIndex === index);
    const [, capo] = rows[0] ?? [];
    if (capo === undefined) return source;
    const tuning = formatTuning(rows.map(([, , pitch = 0]) => pitch));
    return { ...source, tuning, ...((capo || source.capo) && { capo }) };
  });
  return {
    ...result,
    notes: applyFrets(result.notes, tables.frets),
    sources,
    chords: unpackChords(tables.chords, timeline, result.duration),
  };
}
