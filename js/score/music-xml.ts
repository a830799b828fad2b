import { completeScore } from '../model/complete.js';
import { DRUM_CHANNEL } from '../model/general-midi.js';
import type { Score } from '../model/types.js';
import { BOOLEAN_VALIDATOR, checkOptions, STRING_VALIDATOR } from '../support/options.js';
import { SIGNATURE } from '../support/signature.js';
import { createElement, type Xml } from '../support/xml.js';
import { PartWriter, type PartOptions } from './music-xml-part.js';
import { createSheet, createSheetSchema, type SheetOptions } from './sheet.js';
import type { SheetPart } from './types.js';

const XML_PROLOG =
  '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE score-partwise PUBLIC ' +
  '"-//Recordare//DTD MusicXML 3.1 Partwise//EN" "http://www.musicxml.org/dtds/partwise.dtd">\n';

export interface MusicXmlOptions extends SheetOptions, PartOptions {
  title?: string;
}

function getPartId({ source }: SheetPart): string {
  return `P${source + 1}`;
}

/**
 * Declares a part's instrument, or one instrument for each drum note that it uses. MusicXML numbers
 * channels, drum notes and programs from 1.
 */
function createInstrumentElements(part: SheetPart): Xml[] {
  const symbols = part.staves.flat().flatMap(({ voices }) => voices.flat());
  const drumNotes = new Set(
    symbols.flatMap(({ heads }) => heads.flatMap(({ drum }) => drum ?? [])),
  );
  const instruments =
    drumNotes.size > 0
      ? [...drumNotes].map((drumNote) => ({
          id: `${getPartId(part)}-I${drumNote}`,
          midi: [
            createElement('midi-channel', DRUM_CHANNEL + 1),
            createElement('midi-unpitched', drumNote + 1),
          ],
        }))
      : [{ id: `${getPartId(part)}-I1`, midi: [createElement('midi-program', part.program + 1)] }];
  return [
    ...instruments.map(({ id }) =>
      createElement('score-instrument', createElement('instrument-name', part.name), { id }),
    ),
    ...instruments.map(({ id, midi }) => createElement('midi-instrument', midi, { id })),
  ];
}

/** Returns a MusicXML 3.1 document, with one part for each source. */
export function toMusicXml(input: Score, options: MusicXmlOptions = {}): string {
  const score = completeScore(input);
  checkOptions(options, {
    title: STRING_VALIDATOR,
    slashes: BOOLEAN_VALIDATOR,
    chordDiagrams: BOOLEAN_VALIDATOR,
    ...createSheetSchema(score),
  });
  const needsChords = options.slashes === true || options.chordDiagrams === true;
  const chordSymbols = options.chordSymbols ?? (needsChords || undefined);
  const sheet = createSheet(score, { ...options, chordSymbols });
  // The name of a solo part is hidden, since it would only indent the first system.
  const nameAttributes: Record<string, string> =
    score.sources.length > 1 ? {} : { 'print-object': 'no' };
  const partList = sheet.parts.map((part) =>
    createElement(
      'score-part',
      [createElement('part-name', part.name, nameAttributes), createInstrumentElements(part)],
      { id: getPartId(part) },
    ),
  );
  const encoding = createElement('encoding', [
    createElement('software', SIGNATURE),
    ['accidental', 'beam'].map((element) =>
      createElement('supports', '', { element, type: 'yes' }),
    ),
  ]);
  const content = [
    options.title !== undefined && createElement('movement-title', options.title),
    createElement('identification', encoding),
    createElement('part-list', partList),
    sheet.parts.map((part) => new PartWriter(sheet, part, getPartId(part), options).write()),
  ];
  return XML_PROLOG + createElement('score-partwise', content, { version: '3.1' }).markup;
}
