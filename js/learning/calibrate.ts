import { readNotes, type GivenNotes } from '../formats/given-notes.js';
import { toDetectedNotes, type DetectedNote } from '../model/detected-notes.js';
import type { Audio, ModelFile } from '../model/types.js';
import { detectNotesInParallel } from '../notes/detect-notes-in-parallel.js';
import { CALL_OPTIONS_SCHEMA, Operation, type CallOptions } from '../runtime/operation.js';
import { readModelFile } from '../runtime/read-model-file.js';
import { EigennoteError } from '../support/errors.js';
import { checkOptions, FILE_VALIDATOR } from '../support/options.js';
import type { Learnt } from './learn-job.js';

/** Onsets are quantised to this rate for comparison, and match when at most one bin apart. */
const ONSET_BINS_PER_SECOND = 10;

const PROGRESS_WEIGHTS = { detection: 0.7, refit: 0.3 };

/** A recording of a performance, optionally with its notes. */
export type Playing = Audio | { audio: Audio; notes?: GivenNotes };

export interface CalibrateOptions extends CallOptions {
  /** The initial dictionary. The default is the built-in one. */
  dictionary?: ModelFile;
}

/**
 * Whether at least half of the `detected` notes match a `reference` note in pitch and onset.
 * Misaligned reference notes would fit each pitch to the wrong spectrum.
 */
function areNotesAligned(reference: DetectedNote[], detected: DetectedNote[]): boolean {
  const getBinKey = ({ pitch, start }: DetectedNote, binOffset = 0): string =>
    `${pitch} ${Math.round(ONSET_BINS_PER_SECOND * start) + binOffset}`;
  const referenceKeys = new Set(
    reference.flatMap((note) => [-1, 0, 1].map((binOffset) => getBinKey(note, binOffset))),
  );
  return (
    2 * detected.filter((note) => referenceKeys.has(getBinKey(note))).length >= detected.length
  );
}

function normalizeRecording(recording: Playing): Exclude<Playing, Audio> {
  return Object(recording) === recording && 'audio' in (recording as object)
    ? (recording as Exclude<Playing, Audio>)
    : { audio: recording as Audio };
}

/** Refits a dictionary to the instrument and room of `recordings`. */
export async function calibrate(
  recordings: Playing | Playing[],
  options: CalibrateOptions = {},
): Promise<Learnt> {
  checkOptions(options, { ...CALL_OPTIONS_SCHEMA, dictionary: FILE_VALIDATOR });
  const inputs = (Array.isArray(recordings) ? recordings : [recordings]).map(normalizeRecording);
  return Operation.execute(options, async (operation) => {
    const dictionary = await readModelFile(options.dictionary);
    const notesByInput: DetectedNote[][] = [];
    const warnings: string[] = [];
    for (const [index, { audio, notes }] of inputs.entries()) {
      const reference = notes === undefined ? undefined : toDetectedNotes(await readNotes(notes));
      const detected = await detectNotesInParallel(
        operation,
        await operation.addAudio(audio),
        { dictionary },
        { progressWeight: PROGRESS_WEIGHTS.detection / inputs.length },
      );
      const usesReference = reference && areNotesAligned(reference, detected.notes);
      const name = typeof audio === 'string' ? audio : `Recording ${index + 1}`;
      if (reference && !usesReference)
        warnings.push(
          `${name}: its notes are not aligned with the audio, so the detected notes were used.`,
        );
      warnings.push(...detected.warnings.map((warning) => `${name}: ${warning}`));
      notesByInput.push(usesReference ? reference : detected.notes);
    }
    if (notesByInput.every((notes) => notes.length === 0))
      throw new EigennoteError('BAD_AUDIO', 'The recordings contain no notes to calibrate on.');
    const bytes = await operation.runJob(
      'refitDictionary',
      { notes: notesByInput, dictionary },
      { progressWeight: PROGRESS_WEIGHTS.refit },
    );
    return { bytes, warnings };
  });
}
