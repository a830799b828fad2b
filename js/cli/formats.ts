import type { Encoding } from '../audio/encoding.js';
import { toCsv } from '../formats/csv.js';
import { toMidi, type MidiOptions } from '../formats/midi.js';
import { toSvg } from '../formats/svg.js';
import type { Note, Transcription } from '../model/types.js';
import { toChordChart, type ChordChartOptions } from '../score/chord-chart.js';
import { toMusicXml, type MusicXmlOptions } from '../score/music-xml.js';
import { createUsageError } from './arguments.js';
import { formatBeats } from './beats.js';

export const BEATS_NAME = 'beats';
export const CLICK_NAME = 'click';

/** A value of `--format`. */
export interface OutputFormat {
  name: string;
  /** Whether `--split-parts` writes it for each part. */
  isSplittable?: boolean;
  /** `notes` are those of the selected parts. The click track is a stream, and has no serializer. */
  serialize?: (
    result: Transcription,
    options: { notes: Note[]; sheet: MusicXmlOptions; midi: MidiOptions; chart: ChordChartOptions },
  ) => Uint8Array | string;
}

/** Serializes `data` on one line, with typed arrays as lists. */
export function formatJson(data: object): string {
  const expandArray = (_: string, value: unknown): unknown =>
    value instanceof Float32Array ? [...value] : value;
  return `${JSON.stringify(data, expandArray)}\n`;
}

export const FORMATS: OutputFormat[] = [
  { name: 'mid', isSplittable: true, serialize: (result, { midi }) => toMidi(result, midi) },
  { name: 'json', serialize: (result, { notes }) => formatJson({ ...result, notes }) },
  {
    name: 'csv',
    isSplittable: true,
    serialize: (result, { notes }) => toCsv({ ...result, notes }),
  },
  {
    name: 'musicxml',
    isSplittable: true,
    serialize: (result, { sheet }) => toMusicXml(result, sheet),
  },
  {
    name: 'svg',
    isSplittable: true,
    serialize: (result, { notes }) => toSvg({ ...result, notes }, { range: result.range }),
  },
  { name: 'cho', serialize: (result, { chart }) => toChordChart(result, chart) },
  {
    name: 'txt',
    serialize: (result, { chart }) => toChordChart(result, { ...chart, format: 'text' }),
  },
  { name: BEATS_NAME, serialize: (result, { midi }) => formatBeats(result, midi.alignToBar) },
  { name: CLICK_NAME },
];

const FORMAT_ALIASES = new Map([
  ['midi', 'mid'],
  ['chordpro', 'cho'],
  ['text', 'txt'],
]);

/** Returns what follows the base name in the name of a file of `format`. */
export function getSuffix({ name }: OutputFormat, encoding: Encoding): string {
  if (name === CLICK_NAME) return `${name}.${encoding.format}`;
  return name === BEATS_NAME ? `${name}.csv` : name;
}

/** Selects the `formats` that `--format` names, ignoring case and duplicates. */
export function parseFormats<Format extends { name: string }>(
  typedNames: string[],
  formats: Format[],
): Format[] {
  const names = (typedNames.length > 0 ? typedNames : ['']).map(
    (name) => FORMAT_ALIASES.get(name.toLowerCase()) ?? name.toLowerCase(),
  );
  return [...new Set(names)].map((name) => {
    const format = formats.find((candidate) => candidate.name === name);
    if (format) return format;
    const validNames = formats.map((candidate) => candidate.name).join(', ');
    throw createUsageError(`Unknown format "${name}". The formats are ${validNames}.`);
  });
}
