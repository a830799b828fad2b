import { readNotes, type GivenNotes } from '../formats/given-notes.js';
import { toResult } from '../model/complete.js';
import { compareByStartThenPitch, findLatestEnd } from '../model/notes.js';
import type { Transcription } from '../model/types.js';
import { NO_NOTES_WARNING } from '../model/warnings.js';
import { CALL_OPTIONS_SCHEMA, Operation, type CallOptions } from '../runtime/operation.js';
import { addChordsAndStrings } from '../score/chords-and-strings.js';
import { FRETBOARD_SCHEMA, type FretboardOptions } from '../score/fretboard.js';
import { checkOptions } from '../support/options.js';
import { findTimeline } from './find-timeline.js';
import { RHYTHM_SCHEMA, type RhythmOptions } from './rhythm-options.js';
import { applyStatedTimeline } from './stated-timeline.js';

export interface AnalyseOptions extends CallOptions, RhythmOptions, FretboardOptions {}

/**
 * Estimates the beats, bars, keys and chords of a score or of a MIDI or JSON file. If the notes lie
 * on the grid of the input's own beats, its tempo, metre and key are kept.
 */
export async function analyseNotes(
  input: GivenNotes,
  options: AnalyseOptions = {},
): Promise<Transcription> {
  checkOptions(options, { ...CALL_OPTIONS_SCHEMA, ...RHYTHM_SCHEMA, ...FRETBOARD_SCHEMA });
  return Operation.execute(options, async (operation) => {
    const score = await readNotes(input);
    const defaults = toResult(score);
    const { sources, pedal } = defaults;
    const notes = defaults.notes.sort(compareByStartThenPitch);
    const duration = findLatestEnd(notes, defaults.duration);
    const estimate = await findTimeline(operation, { ...options, notes, sources, duration });
    const warnings = defaults.warnings.filter((warning) => warning !== NO_NOTES_WARNING);
    const result = {
      ...defaults,
      ...applyStatedTimeline(estimate, score, options),
      duration,
      pedal: pedal.length > 0 ? pedal : estimate.pedal,
      warnings: notes.length > 0 ? warnings : [...warnings, NO_NOTES_WARNING],
    };
    return addChordsAndStrings(operation, result, options);
  });
}
