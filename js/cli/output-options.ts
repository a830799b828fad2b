// Separates the flags that shape a result's files from those of its analysis.
import { ENCODING_SCHEMA, resolveEncoding, type Encoding } from '../audio/encoding.js';
import type { MidiOptions } from '../formats/midi.js';
import type { Source } from '../model/types.js';
import { InputOptionError } from '../notes/range.js';
import type { ChordChartOptions } from '../score/chord-chart.js';
import type { MusicXmlOptions } from '../score/music-xml.js';
import { checkOptions } from '../support/options.js';
import { createUsageError, type FlagValues } from './arguments.js';

const MIDI_OPTIONS = ['quantise', 'mpe', 'bends', 'alignToBar'];
const SHEET_OPTIONS = [
  ...['title', 'leadSheet', 'concertPitch', 'transpose', 'tablature', 'chordSymbols'],
  ...['shortestValue', 'tuplets', 'ornaments', 'slashes', 'chordDiagrams'],
];
const CHART_OPTIONS = ['title', 'simplify', 'transpose'];

export interface OutputOptions {
  midi: MidiOptions;
  sheet: MusicXmlOptions;
  chart: ChordChartOptions;
  encoding: Encoding;
  /** The items of `--parts`. */
  partNames?: string[];
  splitParts: boolean;
}

export function extractOutputOptions({
  audioFormat,
  bitDepth,
  parts,
  splitParts,
  ...values
}: FlagValues): { output: OutputOptions; analysisOptions: FlagValues } {
  const filterValues = (isIncluded: (name: string) => boolean): FlagValues =>
    Object.fromEntries(Object.entries(values).filter(([name]) => isIncluded(name)));
  const selectValues = (names: string[]): FlagValues =>
    filterValues((name) => names.includes(name));
  const encodingFlags = { '--audio-format': audioFormat, '--bit-depth': bitDepth };
  checkOptions(encodingFlags, {
    '--audio-format': ENCODING_SCHEMA.format,
    '--bit-depth': ENCODING_SCHEMA.bitDepth,
  });
  const partNames = parts as string[] | undefined;
  if (partNames?.length === 0) throw createUsageError('--parts must name at least one source.');

  const outputNames = [...MIDI_OPTIONS, ...SHEET_OPTIONS, ...CHART_OPTIONS];
  const analysisOptions = filterValues((name) => !outputNames.includes(name));
  // Only a chord chart selects its own capo. The analysis takes a fret number.
  if (values.capo === 'auto') delete analysisOptions.capo;
  const output = {
    midi: selectValues(MIDI_OPTIONS),
    sheet: selectValues(SHEET_OPTIONS),
    chart: selectValues([...CHART_OPTIONS, 'capo']),
    encoding: resolveEncoding({ format: audioFormat, bitDepth } as Partial<Encoding>),
    partNames,
    splitParts: !!splitParts,
  };
  return { output, analysisOptions };
}

/** Returns the indices of the sources that each of `partNames` selects by name, index, instrument or role. */
export function resolveParts(partNames: string[], sources: Source[]): number[] {
  const indices = partNames.flatMap((partName) => {
    const findSources = (getKey: (source: Source, index: number) => string | undefined): number[] =>
      sources.flatMap((source, index) =>
        getKey(source, index)?.toLowerCase() === partName.toLowerCase() ? [index] : [],
      );
    const matches = [
      findSources(({ name }) => name),
      findSources((_, index) => String(index)),
      findSources(({ instrument }) => instrument),
      findSources(({ role }) => role),
    ].find(({ length }) => length > 0);
    if (matches) return matches;
    const choices = sources.map(({ name, role }, index) => `${index} "${name}" (${role})`);
    throw new InputOptionError(
      `--parts names "${partName}", but the sources are ${choices.join(', ')}.`,
    );
  });
  return [...new Set(indices)];
}
