// The worker jobs that train or refit a model.
import type { InstrumentType, ReductionSettings } from '#extras';
import type { Band } from '../model/activations.js';
import { FAMILY_INDICES, type DetectedNote } from '../model/detected-notes.js';
import { compareByStartThenPitch, MAX_PITCH, MIN_PITCH } from '../model/notes.js';
import { resolveInstruments, findInstrumentIndex } from '../sources/instruments-job.js';
import { streamRecording, type JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';
import {
  readNoteAudio,
  verifyPitchLabels,
  type LabelledNote,
  type VerifiedNotes,
} from './single-notes.js';

/** The fraction of a dictionary's training time that `verifyPitchLabels` takes. */
const VERIFICATION_PROGRESS_WEIGHT = 0.2;

/** How far an instrument's range extends beyond its recorded notes. */
const RANGE_MARGIN_SEMITONES = 2;

/** The polyphony of an instrument that is not built in, by how its notes are excited. */
const MAX_VOICES = { sustained: 2, decaying: 10 };

/** A trained model: the content of its file, and warnings about the training data. */
export interface Learnt {
  bytes: Uint8Array<ArrayBuffer>;
  warnings: string[];
}

/** What the poster's randomized SVD, of rank k, says of the dictionary D before its reduction. */
export interface Leverage {
  /** The k largest singular values of D. */
  singularValues: Float32Array;
  /** The rows of D. */
  bands: Band[];
  /** ρ, the probability of each row. It sums to 1. */
  rows: Float32Array;
  /** The indices of the rows that were kept. */
  selectedRows: number[];
  /** The MIDI pitch of each column of D, or 0 for noise. */
  pitches: Uint8Array;
  /** π, the probability of each column. It sums to 1. */
  columns: Float32Array;
}

export interface LearntDictionary extends Learnt {
  /** With `keepLeverage`. */
  leverage?: Leverage;
}

type ReducedDictionary = Omit<LearntDictionary, 'warnings'>;

/** Trains a dictionary. `frames` is the number of columns before reduction. */
export async function fitDictionary(
  context: JobContext,
  request: { reduction: ReductionSettings; usesLinearScale: boolean; notes: LabelledNote[] },
): Promise<LearntDictionary & { frames: number }> {
  const { notes, tuningCents, warnings } = await verifyPitchLabels(
    context,
    request.notes,
    (fraction) => {
      context.reportProgress(VERIFICATION_PROGRESS_WEIGHT * fraction);
    },
  );
  const recordedPitches = notes.map((note) => note.pitch);
  const { DictionaryTrainer } = await loadExtras(context);
  const trainer = context.deleteAfterJob(
    new DictionaryTrainer({ ...request, recordedPitches, tuningCents }),
  );
  // The trainer takes several passes over the notes, and returns the file after the last.
  for (let addedCount = 0; ;) {
    for (const note of notes) {
      trainer.addNote(await readNoteAudio(context, note), note.pitch);
      const fraction = ++addedCount / (notes.length * trainer.getPassCount());
      context.reportProgress(
        VERIFICATION_PROGRESS_WEIGHT + (1 - VERIFICATION_PROGRESS_WEIGHT) * fraction,
      );
    }
    const result = trainer.endPass() as ReducedDictionary | undefined;
    if (result) return { ...result, warnings, frames: trainer.getColumnCount() };
  }
}

/** Reduces the atoms of `dictionary` (default: the built-in one). */
export async function reduceAtoms(
  context: JobContext,
  { reduction, dictionary }: { reduction: ReductionSettings; dictionary?: Uint8Array },
): Promise<ReducedDictionary> {
  return (await loadExtras(context)).reduceDictionary(reduction, dictionary) as ReducedDictionary;
}

/** Refits `dictionary` (default: the built-in one). `notes[i]` lists the notes of input `i`. */
export async function refitDictionary(
  context: JobContext,
  { notes, dictionary }: { notes: DetectedNote[][]; dictionary?: Uint8Array },
): Promise<Learnt['bytes']> {
  const { Calibrator } = await loadExtras(context);
  const calibrator = context.deleteAfterJob(new Calibrator({ dictionary }));
  for (const [inputIndex, inputNotes] of notes.entries()) {
    const recording = await context.openRecording(inputIndex);
    calibrator.beginRecording(recording, inputNotes.sort(compareByStartThenPitch));
    await streamRecording(
      context,
      recording,
      [inputIndex / notes.length, (inputIndex + 1) / notes.length],
      (channels) => {
        calibrator.push(channels);
      },
    );
    calibrator.endRecording();
  }
  return calibrator.fitDictionary() as Learnt['bytes'];
}

/**
 * The metadata of a trained instrument. The program, family and polyphony come from `builtIn`, the
 * built-in instrument of the same name, or else from the family scores of the detected notes.
 */
function inferInstrumentType(
  { notes, detectedNotes }: VerifiedNotes,
  builtIn?: InstrumentType,
): InstrumentType {
  const familyScores = Object.values(FAMILY_INDICES).map((family) =>
    detectedNotes.reduce((sum, note) => sum + note.families[family], 0),
  );
  const family = familyScores.indexOf(Math.max(...familyScores));
  const voices = family >= FAMILY_INDICES.sustained ? MAX_VOICES.sustained : MAX_VOICES.decaying;
  const pitches = notes.map((note) => note.pitch);
  return {
    ...(builtIn ?? { program: 0, family, voices }),
    lowestPitch: Math.max(MIN_PITCH, Math.min(...pitches) - RANGE_MARGIN_SEMITONES),
    highestPitch: Math.min(MAX_PITCH, Math.max(...pitches) + RANGE_MARGIN_SEMITONES),
  };
}

/** Trains `rank` eigeninstruments on single notes of each instrument. */
export async function fitEigeninstruments(
  context: JobContext,
  request: { instruments: { name: string; notes: LabelledNote[] }[]; rank: number; seed: number },
): Promise<Learnt> {
  const { instruments: builtIn } = await resolveInstruments(context, { names: [] });
  const { InstrumentTrainer } = await loadExtras(context);
  const trainer = context.deleteAfterJob(new InstrumentTrainer(request));
  const warnings: string[] = [];
  for (const [index, { name, notes }] of request.instruments.entries()) {
    const verified = await verifyPitchLabels(context, notes, (fraction) => {
      context.reportProgress((index + fraction) / request.instruments.length);
    });
    warnings.push(...verified.warnings.map((warning) => `${name}: ${warning}`));
    trainer.beginInstrument(
      name,
      inferInstrumentType(verified, builtIn[findInstrumentIndex(builtIn, name)]),
    );
    for (const note of verified.notes)
      trainer.addNote(await readNoteAudio(context, note), note.pitch);
  }
  return { bytes: trainer.fitEigeninstruments() as Learnt['bytes'], warnings };
}
