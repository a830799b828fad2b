import { platform } from '#platform';
import { parsePitchFromFileName } from '../model/note-names.js';
import type { Audio } from '../model/types.js';
import type { Operation } from '../runtime/operation.js';
import { EigennoteError, rethrowAs } from '../support/errors.js';
import { formatValue } from '../support/options.js';
import { createNoteFileError, type LabelledNote } from './single-notes.js';

const AUDIO_EXTENSION = /\.(wave?|aif[fc]?|flac|mp3|og[ga]|opus|m4a|webm)$/i;
/** Matches the ._C4.wav that macOS writes beside C4.wav, among others. */
const HIDDEN_FILE_PATH = /[\\/]\.[^\\/]*$/;
const MAX_FILE_COUNT = 5000;

/** A recording of one note: a File or path whose name gives its pitch, or any audio with its `pitch`. */
export type NoteFile = File | string | { audio: Audio; pitch?: number; name?: string };

/** Recordings of single notes or, in Node, the path of a directory of them. */
export type NoteFiles = string | Iterable<NoteFile>;

async function listAudioFiles(directory: string): Promise<string[]> {
  if (!platform.listFiles)
    throw new EigennoteError(
      'BAD_AUDIO',
      `A browser cannot list the directory ${formatValue(directory)}. Pass its files.`,
    );
  const paths = await platform
    .listFiles(directory)
    .catch(rethrowAs('UNREADABLE_FILE', `Cannot read ${directory}`));
  return paths.filter((path) => AUDIO_EXTENSION.test(path) && !HIDDEN_FILE_PATH.test(path)).sort();
}

function normalizeNoteFile(file: NoteFile): { audio: Audio; name: string; pitch?: number } {
  if (typeof file !== 'string' && 'audio' in file) {
    const { audio, pitch, name = `The note of pitch ${formatValue(pitch)}` } = file;
    return { audio, name, pitch: pitch ?? parsePitchFromFileName(name) };
  }
  const name = typeof file === 'string' ? file.replace(/^.*[\\/]/, '') : file.name;
  return { audio: file, name, pitch: parsePitchFromFileName(name) };
}

/** Adds `noteFiles` to the inputs of `operation`. A file with no pitch is skipped with a warning. */
export async function addNoteFiles(
  operation: Operation,
  noteFiles: NoteFiles,
): Promise<{ notes: LabelledNote[]; warnings: string[] }> {
  if (typeof noteFiles !== 'string' && !(Symbol.iterator in (Object(noteFiles) as object))) {
    throw new EigennoteError(
      'BAD_AUDIO',
      `The notes must be a directory or a list of files, not ${formatValue(noteFiles)}.`,
    );
  }
  const files = (
    typeof noteFiles === 'string' ? await listAudioFiles(noteFiles) : [...noteFiles]
  ).map(normalizeNoteFile);
  if (files.length > MAX_FILE_COUNT)
    throw new EigennoteError(
      'BAD_AUDIO',
      `There are ${files.length} notes; the limit is ${MAX_FILE_COUNT}.`,
    );
  const notes: LabelledNote[] = [];
  const warnings: string[] = [];
  for (const { audio, name, pitch } of files) {
    if (pitch === undefined || !Number.isInteger(pitch)) {
      warnings.push(`${name} has no pitch in its name, and was skipped.`);
      continue;
    }
    const { inputIndex } = await operation.addAudio(audio).catch((error: unknown) => {
      throw createNoteFileError(name, error);
    });
    notes.push({ inputIndex, name, pitch });
  }
  if (notes.length > 0) return { notes, warnings };
  throw new EigennoteError(
    'BAD_AUDIO',
    'No audio file is named after a note, as C4.wav, D#3vH.flac or 060.wav are.',
  );
}
