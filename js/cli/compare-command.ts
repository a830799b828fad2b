import { readNotes } from '../formats/given-notes.js';
import { compare } from '../practice/compare.js';
import type { Comparison } from '../practice/types.js';
import { createUsageError, type FlagValues } from './arguments.js';
import { Batch } from './batch.js';
import { formatJson, parseFormats } from './formats.js';

/** A performance with one of these extensions is notes, as from a MIDI keyboard. */
const NOTES_EXTENSION = /\.(midi?|json)$/i;

function formatSummary({ matches, extraNotes }: Comparison): string {
  const counts = ['correct', 'wrong', 'missed', 'uncertain', 'skipped'].map(
    (name) => `${matches.filter(({ status }) => status === name).length} ${name}`,
  );
  return `${counts.join(', ')}, ${extraNotes.length} extra`;
}

/** Runs `eigennote compare`, which writes each performance's `Comparison` as JSON. */
export async function runCompareCommand(
  paths: string[],
  { format = ['json'], ...values }: FlagValues,
): Promise<void> {
  if (typeof values.reference !== 'string')
    throw createUsageError('Name the notes of the piece with --reference.');
  parseFormats(format as string[], [{ name: 'json' }]);
  const batch = new Batch(paths, values, ['json']);
  const score = await readNotes(values.reference);
  await batch.processInputs(async ({ path, options, addFile }) => {
    const performance = NOTES_EXTENSION.test(path) ? await readNotes(path) : path;
    const compareOptions = { ...options, reference: undefined };
    delete compareOptions.reference;
    const comparison = await compare(performance, score, compareOptions);
    await (await addFile('json', formatSummary(comparison))).append(formatJson(comparison));
    return [];
  });
}
