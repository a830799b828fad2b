import * as fc from 'fast-check';
import { toMusicXml, toSheet } from '../../dist/node.js';
import { createNote, createSequence } from '../support/scores.js';
import {
  createLine,
  engraveStaves,
  formatRhythms,
  listHeads,
  listMarkValues,
  listSymbols,
  PIANO,
  repeatFigure,
} from '../support/sheets.js';

const GUITAR = [{ name: 'guitar', program: 25 }];
const VOICE = { name: 'voice', program: 52 };
const CLARINET = { name: 'clarinet', program: 71 };
const createChord = (name, start = 0) => ({ start, end: start + 2, label: 'N', name });
const createTriad = (source) => [48, 52, 55].map((pitch) => createNote(0, 2, pitch, { source }));
const listMatches = (xml, pattern) => [...xml.matchAll(pattern)].map(([, value]) => value);

describe('conventions', () => {
  test("a choir's basses have the bass clef, and its tenors the treble clef an octave down", () => {
    const notes = [69, 64, 58, 50].flatMap((pitch, source) =>
      createLine([0, 1, 2, 3, 4], [pitch, pitch + 2], { source }),
    );
    const sources = ['soprano', 'alto', 'tenor', 'bass'].map((name) => ({ ...VOICE, name }));
    const { parts } = toSheet({ notes, sources });
    expect(parts.flatMap(({ staves }) => listMarkValues(staves[0], 'clef'))).toEqual([
      'treble',
      'treble',
      'treble 8vb',
      'bass',
    ]);
  });

  test('solo piano has chord symbols only on request', () => {
    const score = { notes: createTriad(0), sources: PIANO, chords: [createChord('C')] };
    expect(toSheet(score).chords).toEqual([]);
    expect(toSheet(score, { chordSymbols: true }).chords).toEqual(['C']);
  });

  test.each([
    [{}, []],
    [{ capo: 2 }, ['Capo 2']],
    [{ tuning: 'DADGAD', capo: 3 }, ['Tuning: D A D G A D, Capo 3']],
  ])('tablature with %j prints %j', (options, expectedWords) => {
    const xml = toMusicXml({ notes: createTriad(0), sources: GUITAR }, options);
    expect(listMatches(xml, /<words>(.*?)</g)).toEqual(expectedWords);
  });

  test('chords are at concert pitch in a full score, and transposed in a part', () => {
    const notes = [createNote(0, 2, 72), ...createTriad(1)];
    const score = { notes, sources: [CLARINET, ...PIANO], chords: [createChord('C')] };
    const listRoots = (options) => listMatches(toMusicXml(score, options), /<root-step>(.)/g);
    expect(listRoots({})).toEqual(['C']);
    expect(listRoots({ transpose: 5 })).toEqual(['F']);
    expect(listRoots({ parts: [0] })).toEqual(['D']);
  });

  test('no grip spans more than four frets, and the upper staff keeps every note', () => {
    const chordArbitrary = fc.uniqueArray(fc.integer({ min: 40, max: 80 }), {
      minLength: 2,
      maxLength: 6,
    });
    const property = fc.property(fc.array(chordArbitrary, { minLength: 1 }), (chords) => {
      const notes = chords.flatMap((pitches, beat) =>
        pitches.map((pitch) => createNote(beat / 2, beat / 2 + 0.48, pitch)),
      );
      const [staff, tablature] = engraveStaves({ notes, sources: GUITAR });
      expect(new Set(listHeads(staff).map(({ note }) => note)).size).toBe(notes.length);
      for (const { heads } of listSymbols(tablature)) {
        const frets = heads.map(({ fret }) => fret).filter(Boolean);
        expect(Math.max(...frets) - Math.min(...frets)).toBeLessThanOrEqual(4);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('slashes and diagrams', () => {
  const score = {
    notes: [createNote(0, 2, 72), createNote(4, 6, 72)],
    sources: [VOICE],
    chords: [createChord('C'), createChord('Cm', 2)],
  };

  test('only the empty bar has slash notation', () => {
    const measures = toMusicXml(score, { slashes: true }).split('<measure ').slice(1);
    expect(measures.map((xml) => listMatches(xml, /<slash type="(\w+)/g))).toEqual([
      [],
      ['start'],
      ['stop'],
    ]);
    expect(measures[1]).toContain('<harmony>');
    expect(toMusicXml(score)).not.toContain('<slash');
  });

  test('a diagram gives the fret of each sounding string', () => {
    const xml = toMusicXml(score, { chordDiagrams: true });
    const frames = listMatches(xml, /<frame>(.*?)<\/frame>/gs);
    expect(frames.map((frame) => listMatches(frame, /<fret>(\d+)/g).join(''))).toEqual([
      '32010',
      '35543',
    ]);
    expect(listMatches(frames[0], /<string>(\d)/g).join('')).toBe('54321');
    expect(listMatches(xml, /<first-fret>(\d+)/g)).toEqual(['3']);
  });
});

describe('simpler rhythms', () => {
  test('tuplets can be left out', () => {
    const notes = createLine(repeatFigure([0, 1 / 3, 2 / 3, 1], 2, 4), [60, 64, 67, 72]);
    const hasTuplets = (options) =>
      listSymbols(engraveStaves({ notes, sources: [CLARINET] }, options)[0]).some(
        ({ tuplet }) => tuplet,
      );
    expect([hasTuplets({}), hasTuplets({ tuplets: false })]).toEqual([true, false]);
  });

  test('ornaments can be left out, and their notes are written as the principal', () => {
    const notes = [createNote(0, 0.06, 72), createNote(0.06, 0.12, 74), createNote(0.12, 2, 72)];
    const score = { notes, sources: PIANO };
    expect(toMusicXml(score)).toContain('<ornaments>');
    expect(toMusicXml(score, { ornaments: false })).not.toMatch(/<ornaments|<grace/);
    expect(toSheet(score, { ornaments: false }).writtenAs).toEqual([0, 0, 0]);
  });

  test('no note or rest is shorter than shortestValue, and every note has a head', () => {
    const noteArbitrary = fc
      .tuple(fc.nat(600), fc.integer({ min: 4, max: 150 }), fc.integer({ min: 40, max: 84 }))
      .map(([start, length, pitch]) => createNote(start / 100, (start + length) / 100, pitch));
    const property = fc.property(
      fc.array(noteArbitrary, { minLength: 1, maxLength: 40, size: 'max' }),
      fc.constantFrom(4, 8, 16, 32),
      fc.constantFrom(PIANO, GUITAR, [VOICE], [{ name: 'drums', program: 0, role: 'drums' }]),
      fc.constantFrom('4/4', '3/4', '2/2', '6/8'),
      (notes, shortestValue, sources, signature) => {
        const score = { notes, sources, timeSignatures: [{ time: 0, value: signature }] };
        const { parts, writtenAs } = toSheet(score, { shortestValue });
        const symbols = parts[0].staves.flatMap(listSymbols);
        expect(symbols.filter(({ value }) => value > shortestValue)).toEqual([]);
        for (const { voices } of parts[0].staves.flat())
          expect(voices.flat().every(({ length }) => length > 0)).toBe(true);
        if (sources[0].role === 'drums') return;
        const writtenNotes = new Set(symbols.flatMap(({ heads }) => heads.map(({ note }) => note)));
        expect(writtenNotes).toEqual(new Set(writtenAs));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('a sung lead sheet', () => {
  const engraveLeadSheet = (notes) =>
    engraveStaves({ notes, sources: [VOICE], key: 'C major' }, { leadSheet: true })[0];

  test('scoops and falls are merged into their notes', () => {
    const staff = engraveLeadSheet([
      createNote(0, 0.13, 63),
      createNote(0.13, 1, 64),
      createNote(1, 1.86, 67),
      createNote(1.86, 2, 66),
    ]);
    expect(listHeads(staff).map(({ pitch }) => pitch)).toEqual([64, 67]);
    expect(formatRhythms(staff)).toEqual(['2 2']);
  });

  test('short notes are not staccato, and each line has four bars', () => {
    const notes = createSequence(36, 0.5).map((start) => createNote(start, start + 0.12, 67));
    const xml = toMusicXml({ notes, sources: [VOICE] }, { leadSheet: true });
    expect(xml).not.toContain('staccato');
    expect(listMatches(xml, /number="(\d+)"><print new-system="yes"/g)).toEqual(['5', '9']);
  });

  test('a tune that often goes below A3 has the clef an octave down', () => {
    const staff = engraveLeadSheet(createLine([0, 1, 2, 3, 4, 5], [52, 55, 62, 64, 66]));
    expect(listMarkValues(staff, 'clef')).toEqual(['treble 8vb']);
  });

  describe('of a mix that has one source', () => {
    const tune = createLine([0, 1, 2, 3, 4], [60, 62, 64, 62], {
      velocity: 90,
      cents: 20,
      bend: [-40, 0, 20],
    });
    const chords = [0, 1].flatMap((start) =>
      [43, 55, 71, 79].map((pitch) => createNote(start, start + 1, pitch, { velocity: 70 })),
    );
    const listLeadPitches = (notes) =>
      listHeads(
        engraveStaves({ notes, sources: [{ name: 'music', program: 0 }] }, { leadSheet: true })[0],
      ).map(({ pitch }) => pitch);

    test('has the singer, under a higher accompaniment', () => {
      expect(listLeadPitches([...chords, ...tune])).toEqual([60, 62, 64, 62]);
    });

    test('has the top line if no note is inflected', () => {
      const plainTune = tune.map((note) => ({ ...note, cents: 0, bend: undefined }));
      expect(listLeadPitches([...chords, ...plainTune])).toEqual([79, 79]);
    });
  });

  test.each([
    ['a sixteenth in the key', [0, 0.25, 2, 4], [62, 64, 67]],
    ['a chromatic eighth', [0, 0.5, 2, 4], [63, 64, 67]],
  ])('%s is kept', (_, onsets, pitches) => {
    const heads = listHeads(engraveLeadSheet(createLine(onsets, pitches)));
    expect(heads.filter(({ tiedBefore }) => !tiedBefore).map(({ pitch }) => pitch)).toEqual(
      pitches,
    );
  });
});
