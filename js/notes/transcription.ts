import type { FamilyEstimate } from '#core';
import { FAMILY_INDICES, toPublicNotes } from '../model/detected-notes.js';
import { getDefaultProgram } from '../model/general-midi.js';
import { groupBySource } from '../model/notes.js';
import { completeSource, DEFAULT_SOURCE } from '../model/sources.js';
import type { Analysis, Family, GivenSource, Transcription } from '../model/types.js';
import { LOUD_WITHOUT_NOTES_WARNING, NO_NOTES_WARNING } from '../model/warnings.js';
import { findTimeline } from '../rhythm/find-timeline.js';
import type { Operation } from '../runtime/operation.js';
import { addChordsAndStrings } from '../score/chords-and-strings.js';
import { buildCandidates } from './candidates.js';
import type { NoteDetection } from './detect-notes-job.js';
import { pickNotes } from './pick-notes.js';
import type { TranscribeOptions } from './transcribe-options.js';
import { estimateTuningCents } from './tuning.js';

/** Returns the family that `source` declares or implies, or else the core's `estimate`. */
function resolveFamily(source: GivenSource, estimate?: FamilyEstimate): Family {
  if (source.family ?? source.instrument ?? source.role === 'drums')
    return completeSource(source, []).family;
  return (Object.keys(FAMILY_INDICES) as Family[])[estimate?.family ?? -1] ?? 'mixed';
}

/** Builds the public result from detected notes: adds sources, the timeline, chords and strings. */
export async function buildTranscription(
  operation: Operation,
  detection: NoteDetection,
  options: TranscribeOptions = {},
  inputSources: GivenSource[] = [DEFAULT_SOURCE],
): Promise<Transcription> {
  const {
    notes: detectedNotes,
    lowConfidenceNotes = [],
    unassignedNotes: allNotes = detectedNotes,
  } = detection;
  const { isLoud, onsetBands, duration, activations } = detection;
  const estimates = await operation.runJob(
    'estimateFamilies',
    groupBySource(detectedNotes, inputSources.length).map((sourceNotes) =>
      Float32Array.from(sourceNotes.flatMap(({ families }) => families)),
    ),
  );
  const families = inputSources.map((source, index) => resolveFamily(source, estimates[index]));
  // If a piano is one of several instruments in a source, each note decides.
  const isPiano = families.map((family, index) =>
    family === 'mixed' && estimates[index]?.hasPiano ? undefined : family === 'piano',
  );
  const tuningCents = await estimateTuningCents(operation, detectedNotes);
  const notes = toPublicNotes(detectedNotes, { duration, isPiano, tuningCents });
  const notesBySource = groupBySource(notes, inputSources.length);
  const sources = inputSources.map((input, index) => {
    const source = completeSource(
      { ...input, family: families[index] },
      notesBySource[index] ?? [],
    );
    return input === DEFAULT_SOURCE ? { ...source, program: getDefaultProgram(source) } : source;
  });
  const warnings = [...detection.warnings];
  if (notes.length === 0) {
    warnings.push(NO_NOTES_WARNING);
    if (isLoud && allNotes.length === 0) warnings.push(LOUD_WITHOUT_NOTES_WARNING);
  }
  const timeline = await findTimeline(operation, {
    ...options,
    notes,
    sources,
    duration,
    onsetBands,
  });
  const result = await addChordsAndStrings(
    operation,
    {
      version: 1,
      notes,
      sources,
      duration,
      tuningCents,
      warnings,
      ...timeline,
      ...(activations && { activations }),
    },
    options,
  );

  const { keepAnalysis, sensitivity, shortestNote, lowestPitch, highestPitch } = options;
  const pickOptions = { sensitivity, shortestNote, lowestPitch, highestPitch };
  if (!keepAnalysis && Object.values(pickOptions).every((value) => value === undefined))
    return result;
  const analysis: Analysis = {
    version: 1,
    candidates: buildCandidates(result, lowConfidenceNotes, allNotes, isPiano),
  };
  const picked = pickNotes({ ...result, analysis }, pickOptions);
  return { ...result, notes: picked.notes, ...(keepAnalysis && { analysis }) };
}
