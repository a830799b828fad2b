// Loads the notes that a caller passes to analyseNotes() or separate().
import { completeScore } from '../model/complete.js';
import type { CompleteScore, ModelFile, Score } from '../model/types.js';
import { readModelFile } from '../runtime/read-model-file.js';
import { EigennoteError, getErrorMessage } from '../support/errors.js';
import { FILE_VALIDATOR, type Validator } from '../support/options.js';
import { fromMidi, isMidi } from './midi.js';
import { fromMusicXml, isMusicXml } from './music-xml/reader.js';

/** Input notes: a score object, or a MIDI, MusicXML or JSON file. */
export type GivenNotes = Score | ModelFile;

export const NOTES_VALIDATOR: Validator = [
  'a transcription, or a MIDI or MusicXML file',
  (value) =>
    typeof value === 'string' ||
    (typeof value === 'object' && value !== null && !Array.isArray(value)),
];

function parseNotesFile(bytes: Uint8Array): Score {
  if (isMidi(bytes)) return fromMidi(bytes);
  if (isMusicXml(bytes)) return fromMusicXml(bytes);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) as Score;
  } catch (error) {
    const message = `The notes are not MIDI, MusicXML or valid JSON in UTF-8: ${getErrorMessage(error)}`;
    throw new EigennoteError('BAD_NOTES', message);
  }
}

/** Loads and validates `input`. Timeline fields that it lacks stay undefined. */
export async function readNotes(input: GivenNotes): Promise<CompleteScore> {
  const [, isFile] = FILE_VALIDATOR;
  return completeScore(
    isFile(input) ? parseNotesFile(await readModelFile(input as ModelFile)) : (input as Score),
  );
}
