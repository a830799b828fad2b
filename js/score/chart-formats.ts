// Serializes a chord chart as ChordPro or as plain text.
import { formatKey, formatSpelling, type Key } from '../model/keys.js';
import { formatTimeSignature } from '../model/time-signatures.js';
import type { ChartBar, ChartSection } from './chart-bars.js';
import { findBaseFret, findChordShape, formatShape, type ChordShape } from './chord-shapes.js';
import { formatChordSymbol, parseChordName } from './chords.js';
import { computeKeyShift } from './transposition.js';

const BARS_PER_LINE = 4;
const SHAPES_PER_LINE = 4;

/** The distance from an ASCII character to its fullwidth form. */
const FULLWIDTH_OFFSET = 0xfee0;

export interface ChordChart {
  title?: string;
  /** The sounding key. The chords of `sections` are `capo` semitones lower. */
  key: Key;
  capo: number;
  /** The most frequent time signature, such as `4/4`. */
  timeSignature: string;
  /** Felt beats per minute. */
  tempo: number;
  hasSwing: boolean;
  sections: ChartSection[];
}

/** Replaces line breaks, other control characters and lone surrogates with spaces. */
function toSingleLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, ' ');
}

/** ChordPro readers share no escape syntax, so its metacharacters become their fullwidth forms. */
function escapeChordPro(text: string): string {
  return toSingleLine(text).replace(/[{}[\]<>\\]/g, (character) =>
    String.fromCharCode(character.charCodeAt(0) + FULLWIDTH_OFFSET),
  );
}

function splitIntoLines<Item>(items: Item[], itemsPerLine: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / itemsPerLine) }, (_, line) =>
    items.slice(line * itemsPerLine, (line + 1) * itemsPerLine),
  );
}

/**
 * Writes a bar of one chord as `C`, and any other with a chord or a slash for each beat: `C / / G`.
 * A bar whose time signature is not the chart's starts with its own.
 */
function formatBar(bar: ChartBar, chart: ChordChart, formatName: (name: string) => string): string {
  const names = new Set(bar.names).size === 1 ? bar.names.slice(0, 1) : bar.names;
  const beats = names.map((name, beat) => (name === names[beat - 1] ? '/' : formatName(name)));
  const timeSignature = formatTimeSignature(bar.signature);
  return (timeSignature === chart.timeSignature ? '' : `(${timeSignature}) `) + beats.join(' ');
}

/** Returns a heading such as `A x2 (bars 1-8)`, or `Bar 9` for a section without a letter. */
function formatHeading({ letter, bars, playCount }: ChartSection): string {
  const firstNumber = bars[0]?.number ?? 1;
  const lastNumber = firstNumber + bars.length * playCount - 1;
  if (lastNumber < 1) return 'Pickup';
  const range = `${firstNumber}-${lastNumber}`;
  if (letter === undefined) return bars.length > 1 ? `Bars ${range}` : `Bar ${firstNumber}`;
  return `${letter}${playCount > 1 ? ` x${playCount}` : ''} (bars ${range})`;
}

/** Joins formatted bars into lines. Repeat signs enclose them if `playCount` is above 1. */
function formatBarLines(cells: string[], playCount: number): string[] {
  const lines = splitIntoLines(cells, BARS_PER_LINE);
  return lines.map((line, index) => {
    const opening = playCount > 1 && index === 0 ? '|:' : '| ';
    const closing = playCount > 1 && index === lines.length - 1 ? ':|' : '|';
    return `${opening} ${line.join(' | ')} ${closing}`;
  });
}

/** Returns the shape of each chord of `chart`, by its name without any bass. */
function collectShapes({ sections }: ChordChart): [name: string, shape: ChordShape][] {
  const shapes = new Map<string, ChordShape>();
  for (const name of new Set(sections.flatMap(({ bars }) => bars.flatMap(({ names }) => names)))) {
    const symbol = parseChordName(name);
    const shape = symbol && findChordShape(symbol);
    if (shape) shapes.set(formatChordSymbol({ ...symbol, bass: symbol.root }), shape);
  }
  return [...shapes];
}

/** Joins the non-empty `paragraphs`, each a list of lines, with blank lines. */
function joinParagraphs(paragraphs: string[][]): string {
  const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}

function formatDefineDirective([name, shape]: [string, ChordShape]): string {
  const baseFret = findBaseFret(shape);
  const frets = shape.map((fret) => (fret ? fret - baseFret + 1 : (fret ?? 'x')));
  return `{define: ${name} base-fret ${baseFret} frets ${frets.join(' ')}}`;
}

export function formatChordPro(chart: ChordChart): string {
  const { title, key, capo, sections } = chart;
  // ChordPro's key is that of the written chords, which the capo then raises.
  const { fifths, minor } = key;
  const writtenFifths = fifths + computeKeyShift(fifths, -capo);
  const header = [
    ...(title ? [`{title: ${escapeChordPro(title)}}`] : []),
    `{key: ${minor ? `${formatSpelling(writtenFifths + 3)}m` : formatSpelling(writtenFifths)}}`,
    `{time: ${chart.timeSignature}}`,
    `{tempo: ${chart.tempo}}`,
    ...(capo > 0 ? [`{capo: ${capo}}`] : []),
    ...(chart.hasSwing ? ['{comment: Swing}'] : []),
  ];
  const formatName = (name: string): string => `[${escapeChordPro(name)}]`;
  const paragraphs = sections.map((section) => [
    `{comment: ${formatHeading(section)}}`,
    ...formatBarLines(
      section.bars.map((bar) => formatBar(bar, chart, formatName)),
      section.playCount,
    ),
  ]);
  return joinParagraphs([header, collectShapes(chart).map(formatDefineDirective), ...paragraphs]);
}

export function formatPlainText(chart: ChordChart): string {
  const { title, key, capo, sections } = chart;
  const summary = [`Key: ${formatKey(key)}`, chart.timeSignature, `${chart.tempo} BPM`];
  if (chart.hasSwing) summary.push('Swing');
  if (capo > 0) summary.push(`Capo ${capo}`);
  const header = [...(title ? [toSingleLine(title)] : []), summary.join('   ')];

  const shapeCells = collectShapes(chart).map(([name, shape]) => `${name} ${formatShape(shape)}`);
  const shapeWidth = Math.max(...shapeCells.map(({ length }) => length));
  const shapeLines = splitIntoLines(shapeCells, SHAPES_PER_LINE).map((line) =>
    line
      .map((cell) => cell.padEnd(shapeWidth))
      .join('   ')
      .trimEnd(),
  );

  const cellsBySection = sections.map(({ bars }) =>
    bars.map((bar) => formatBar(bar, chart, toSingleLine)),
  );
  const cellWidth = cellsBySection.flat().reduce((max, { length }) => Math.max(max, length), 0);
  const paragraphs = sections.map((section, index) => [
    formatHeading(section),
    ...formatBarLines(
      (cellsBySection[index] ?? []).map((cell) => cell.padEnd(cellWidth)),
      section.playCount,
    ),
  ]);
  return joinParagraphs([
    header,
    shapeLines,
    ...(sections.length > 0 ? paragraphs : [['No chords']]),
  ]);
}
