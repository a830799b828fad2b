import { hasTypeTag } from '../../audio/samples.js';
import { getProgramFamily } from '../../model/general-midi.js';
import { compareByStartThenPitch } from '../../model/notes.js';
import { completeSource } from '../../model/sources.js';
import { mergeSpans } from '../../model/spans.js';
import { EigennoteError } from '../../support/errors.js';
import { formatValue } from '../../support/options.js';
import { extractScore, isZip } from './archive.js';
import { readInstrument } from './instruments.js';
import {
  checkLimit,
  MAX_DOCUMENT_BYTES,
  MAX_PART_COUNT,
  MAX_PLAYED_EVENT_COUNT,
  rejectFile,
} from './limits.js';
import { applyPedal, playNotes, playPedal } from './play-part.js';
import { PartReader } from './read-part.js';
import { computePlayingOrder } from './repeats.js';
import { computeTimeline, mergeMeasures, scheduleMeasures } from './timeline.js';
import type { MusicXmlScore } from './types.js';
import {
  decodeXml,
  findAll,
  findChild,
  getChildText,
  parseXml,
  type XmlElement,
} from './xml-tree.js';

/** Whether `bytes` start as XML or as a ZIP archive does. */
export function isMusicXml(bytes: Uint8Array): boolean {
  return isZip(bytes) || /^\s*</.test(decodeXml(bytes.subarray(0, 1000)));
}

function parseDocument(input: string | Uint8Array | ArrayBuffer): XmlElement {
  if (
    typeof input !== 'string' &&
    !hasTypeTag('Uint8Array', input) &&
    !hasTypeTag('ArrayBuffer', input)
  ) {
    const message = `A MusicXML file must be a string, a Uint8Array or an ArrayBuffer, not ${formatValue(input)}.`;
    throw new EigennoteError('BAD_NOTES', message);
  }
  checkLimit(
    typeof input === 'string' ? input.length : input.byteLength,
    MAX_DOCUMENT_BYTES,
    'bytes',
  );
  if (typeof input === 'string') return parseXml(input);
  const bytes = new Uint8Array(input);
  return parseXml(decodeXml(isZip(bytes) ? extractScore(bytes) : bytes));
}

/** Returns each part's ID and `measure` elements, from a partwise or a timewise document. */
function listParts(root: XmlElement): [id: string | undefined, measures: XmlElement[]][] {
  if (root.name === 'score-partwise')
    return findAll(root, 'part').map((part) => [part.attributes.id, findAll(part, 'measure')]);
  if (root.name !== 'score-timewise')
    rejectFile(
      `has the root element <${root.name.slice(0, 40)}>, expected <score-partwise> or <score-timewise>`,
    );
  const parts = new Map<string | undefined, XmlElement[]>();
  for (const measure of findAll(root, 'measure'))
    for (const { attributes, children } of findAll(measure, 'part')) {
      const element = { ...measure, children };
      if (!parts.get(attributes.id)?.push(element)) parts.set(attributes.id, [element]);
    }
  return [...parts];
}

/** Converts rows of measures, one per part, to rows of parts, one per measure. */
function groupByMeasure<Item>(parts: Item[][]): Item[][] {
  const rows: Item[][] = [];
  for (const measures of parts) measures.forEach((item, index) => (rows[index] ??= []).push(item));
  return rows;
}

/** A label such as `X1`, which editors give to a bar that is not counted, repeats the previous number. */
function listBarNumbers(elements: XmlElement[][]): number[] {
  let number = 0;
  return elements.map(([measure]) => {
    const [digits] = /^\s*\d{1,9}/.exec(measure?.attributes.number ?? '') ?? [];
    return (number = digits ? +digits : number);
  });
}

/**
 * Parses MusicXML, as text or as the bytes of a .musicxml or .mxl file. Returns its notes at sounding
 * pitch, with repeats unfolded and one source for each part that has notes, and the pedal, beats, bars
 * and keys that the file states.
 */
export function fromMusicXml(input: string | Uint8Array | ArrayBuffer): MusicXmlScore {
  const root = parseDocument(input);
  const partElements = listParts(root);
  checkLimit(partElements.length, MAX_PART_COUNT, 'parts');
  const scoreParts = findAll(root, 'part-list', 'score-part');
  const parts = partElements.map(([id, elements]) => {
    const instrument = readInstrument(scoreParts.find(({ attributes }) => attributes.id === id));
    const reader = new PartReader(instrument.drumNotes);
    return { ...instrument, measures: elements.map((element) => reader.readMeasure(element)) };
  });
  const elements = groupByMeasure(partElements.map(([, measures]) => measures));
  const partMeasures = groupByMeasure(parts.map(({ measures }) => measures));
  const barNumbers = listBarNumbers(elements);
  const order = computePlayingOrder(elements, barNumbers);
  const eventCounts = partMeasures.map((row) =>
    row.reduce((sum, { notes, pedal }) => sum + notes.length + pedal.length, 0),
  );
  const eventCount = order.reduce((sum, index) => sum + (eventCounts[index] ?? 0), 0);
  checkLimit(eventCount, MAX_PLAYED_EVENT_COUNT, 'notes and pedal marks, with repeats unfolded');
  const played = scheduleMeasures(mergeMeasures(partMeasures, barNumbers), order);

  const instruments = parts
    .flatMap((part) => [false, true].map((isDrums) => ({ ...part, isDrums })))
    .filter(({ measures, isDrums }) =>
      measures.some(({ notes }) => notes.some(({ isDrum }) => isDrum === isDrums)),
    )
    .map(({ name, program, measures, isDrums }, index) => {
      const family = isDrums ? 'drums' : getProgramFamily(program);
      const notes = playNotes(measures, played, isDrums, index);
      const pedal = family === 'piano' ? playPedal(measures, played) : [];
      if (family === 'piano') applyPedal(notes, pedal);
      const source = {
        name: name || `source-${index + 1}`,
        program: isDrums ? 0 : program,
        family,
      };
      return { notes, pedal, source: completeSource(source, notes) };
    });
  const titles = [
    getChildText(findChild(root, 'work'), 'work-title'),
    getChildText(root, 'movement-title'),
  ];
  const title = [...new Set(titles)].filter(Boolean).join(': ');
  return {
    notes: instruments.flatMap(({ notes }) => notes).sort(compareByStartThenPitch),
    sources: instruments.map(({ source }) => source),
    ...computeTimeline(played),
    pedal: mergeSpans(instruments.flatMap(({ pedal }) => pedal)),
    writtenBars: played.map(({ number, pass, start, end }) => ({ number, pass, start, end })),
    ...(title && { title }),
  };
}
