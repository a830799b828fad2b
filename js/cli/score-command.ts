import { analyseNotes } from '../rhythm/analyse-notes.js';
import { createUsageError, type FlagValues } from './arguments.js';
import { runResultCommand } from './result-writer.js';

/** Runs `eigennote score`, which analyses files of notes and by default writes MusicXML. */
export async function runScoreCommand(paths: string[], values: FlagValues): Promise<void> {
  if (paths.length === 0) throw createUsageError('Name at least one MIDI, MusicXML or JSON file.');
  await runResultCommand(paths, { format: ['musicxml'], ...values }, ({ path, options }) => {
    // analyseNotes() uses one worker, and rejects this option.
    delete options.workers;
    return analyseNotes(path, options);
  });
}
