import { readNotes } from '../formats/given-notes.js';
import { rebar, type RebarOptions } from '../model/bars.js';
import { toResult } from '../model/complete.js';
import type { FretboardOptions } from '../score/fretboard.js';
import { createUsageError, type FlagValues } from './arguments.js';
import { runResultCommand } from './result-writer.js';

/** Runs `eigennote export`, which converts saved results with no analysis. */
export async function runExportCommand(
  paths: string[],
  { metre, key, downbeat, ...values }: FlagValues,
): Promise<void> {
  if (paths.length === 0) throw createUsageError('Name at least one saved result.');
  const edits = { metre, key, downbeat } as RebarOptions;
  const hasEdits = (metre ?? key ?? downbeat) !== undefined;
  // The other commands pass these to the analysis, which stores them in the sources.
  const fretboard = {
    tuning: values.tuning,
    capo: values.capo === 'auto' ? undefined : values.capo,
  };
  await runResultCommand(
    paths,
    values,
    async ({ path }) => {
      const result = toResult(await readNotes(path));
      return hasEdits ? rebar(result, edits) : result;
    },
    fretboard as FretboardOptions,
  );
}
