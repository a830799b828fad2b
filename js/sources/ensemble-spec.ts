import type { Parts } from '#extras';
import type { DetectedNote } from '../model/detected-notes.js';
import { deduplicateNames } from '../model/sources.js';
import type { GivenSource, Role } from '../model/types.js';
import { isOtherName, type TranscribeOptions } from '../notes/transcribe-options.js';
import type { Operation } from '../runtime/operation.js';
import { readModelFile } from '../runtime/read-model-file.js';
import type { EnsembleSpec } from './instruments-job.js';

interface CoreSource {
  /** An index into `EnsembleSpec.instruments`, or −1. */
  instrumentIndex: number;
  role?: Role;
}

/** Resolves the options `instruments` and `sources`. For `auto`, the result has no sources. */
export async function readEnsembleSpec(
  operation: Operation,
  { instruments, sources = 'auto', eigeninstruments }: TranscribeOptions,
): Promise<EnsembleSpec> {
  const length = sources === 'auto' ? 0 : sources;
  return operation.runJob('resolveInstruments', {
    names:
      instruments?.filter((name) => !isOtherName(name)) ?? Array.from({ length }, () => undefined),
    eigeninstruments: await readModelFile(eigeninstruments),
  });
}

/**
 * Converts the core's sources to public ones. Each gets the name that the user typed, or its number
 * if only a count was specified, or for `auto` the name of its instrument.
 */
export function createSources(
  { instruments, sources = 'auto' }: TranscribeOptions,
  spec: EnsembleSpec,
  coreSources: CoreSource[],
): GivenSource[] {
  const created = coreSources.map(({ instrumentIndex, role }, index): GivenSource => {
    const knownInstrument = spec.instruments[instrumentIndex];
    const instrument = role === 'drums' ? 'drums' : knownInstrument?.name;
    const defaultName = sources === 'auto' ? (instrument ?? 'music') : `source-${index + 1}`;
    return {
      name: instruments?.[index]?.trim() ?? defaultName,
      program: knownInstrument?.program ?? 0,
      ...(instrument && { instrument }),
      ...(role && { role }),
    };
  });
  return assignUniqueNames(created);
}

/**
 * Returns all the sources and notes of `parts`. The first `requestedCount` sources are the requested
 * ones. If `other` is among them, it has the pitched notes of the sources that follow.
 */
export function arrangeParts(
  options: TranscribeOptions,
  spec: EnsembleSpec,
  parts: Parts,
): { sources: GivenSource[]; notes: DetectedNote[]; requestedCount: number } {
  const { outputCount } = parts;
  const otherIndex = options.instruments?.findIndex(isOtherName) ?? -1;
  if (otherIndex < 0) {
    const sources = createSources(options, spec, parts.sources);
    return { sources, notes: [...parts.notes, ...parts.hits], requestedCount: outputCount };
  }
  const coreSources: CoreSource[] = parts.sources;
  const sources = createSources(
    options,
    spec,
    coreSources.toSpliced(otherIndex, 0, { instrumentIndex: -1 }),
  );
  const renumberNote = (note: DetectedNote): DetectedNote => ({
    ...note,
    source: note.source + Number(note.source >= otherIndex),
  });
  // Two of the merged sources may have a note in unison.
  const otherNotes = new Map(
    parts.notes
      .filter(({ source }) => source >= outputCount)
      .map((note) => [`${note.start} ${note.pitch}`, { ...note, source: otherIndex }]),
  );
  const namedNotes = parts.notes.filter(({ source }) => source < outputCount);
  const notes = [...[...namedNotes, ...parts.hits].map(renumberNote), ...otherNotes.values()];
  return { sources, notes, requestedCount: outputCount + 1 };
}

/** Returns copies of `sources` whose names can serve as file names in one directory. */
export function assignUniqueNames<Source extends GivenSource>(sources: Source[]): Source[] {
  const names = deduplicateNames(sources.map(({ name }) => name));
  return sources.map((source, index) => ({ ...source, name: names[index] ?? '' }));
}
