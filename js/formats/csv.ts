import { completeScore } from '../model/complete.js';
import type { Score } from '../model/types.js';
import { rejectOptions } from './no-options.js';

const CSV_HEADER = 'start,end,pitch,velocity,confidence,source,instrument,release';

/**
 * Matches the position before a character that could start a formula, for any separator that a
 * spreadsheet may split at. A space is a separator only where a sign does not stand alone, so
 * `Violin - solo` does not match.
 */
const FORMULA_START_PATTERN =
  /^(?=[\t\r])|(?=[=+\-@＝＋－＠])(?:(?<=(?:^|[,;:|\t\r\n])[\s"]*)|(?<=\s"*)(?!.\s))/g;

/** Returns `text` as a CSV field, with an apostrophe before anything that could start a formula. */
function escapeField(text: string): string {
  const escaped = text.replace(FORMULA_START_PATTERN, "'");
  return /[",;\t\r\n]/.test(escaped) ? `"${escaped.replaceAll('"', '""')}"` : escaped;
}

/** Returns a CSV table with one row per note. `release` equals `end` unless a pedal sustains it. */
export function toCsv(input: Score): string;
export function toCsv(input: Score, options?: unknown): string {
  const score = completeScore(input);
  rejectOptions('toCsv', options);
  const names = score.sources.map(({ name }) => escapeField(name));
  const rows = score.notes.map(
    ({ start, end, pitch, velocity, confidence, source, release = end }) =>
      [start, end, pitch, velocity, confidence, source, names[source], release].join(),
  );
  return [CSV_HEADER, ...rows, ''].join('\n');
}
