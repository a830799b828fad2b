import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import tonejs from '@tonejs/midi';
import * as fc from 'fast-check';
import { XMLParser } from 'fast-xml-parser';
import { toMidi, toMusicXml } from '../../dist/node.js';
import { runCli } from '../support/cli.js';
import { writeTempFile } from '../support/temp-file.js';
import { createNote, createSequence } from '../support/scores.js';
import { createLine } from '../support/sheets.js';

const piano = [{ name: 'piano', program: 0 }];
const writeAndParse = (score, options) =>
  new tonejs.Midi(toMidi({ sources: piano, ...score }, options));

describe('MusicXML', () => {
  const parser = new XMLParser({
    isArray: (name) => ['part', 'measure', 'note'].includes(name),
    ignoreAttributes: (name) => name !== 'implicit',
  });
  const parseMeasures = (score) =>
    parser.parse(toMusicXml({ sources: piano, ...score }))['score-partwise'].part[0].measure;
  const formatNote = ({ pitch, type, dot, tie, staff }) =>
    `${pitch ? pitch.step + (['b', '', '#'][(pitch.alter ?? 0) + 1] + pitch.octave) : 'rest'} ${type}${dot === '' ? '.' : ''}${tie === undefined ? '' : '~'} ${staff}`;

  test('a melody is spelled in its key, with rests and a tie across the bar line', () => {
    const notes = [createNote(0.5, 1.2, 70), createNote(1.26, 1.49, 66), createNote(1.5, 2.48, 67)];
    expect(parseMeasures({ notes, key: 'G minor' }).map((bar) => bar.note.map(formatNote))).toEqual(
      [
        ['rest quarter 1', 'Bb4 quarter. 1', 'F#4 eighth 1', 'G4 quarter~ 1'],
        ['G4 quarter~ 1', 'rest quarter 1', 'rest half 1'],
      ],
    );
  });

  test('piano notes are notated by their release, on two staves, with a sustained voice', () => {
    const createPedalledNote = (start, release, pitch) => createNote(start, 2, pitch, { release });
    const notes = [
      createPedalledNote(0, 2, 43),
      createPedalledNote(0, 2, 76),
      ...[67, 69, 71, 72].map((pitch, index) =>
        createPedalledNote(index / 2, index / 2 + 0.45, pitch),
      ),
    ];
    expect(parseMeasures({ notes })[0].note.map(formatNote)).toEqual([
      'E5 whole 1',
      'G4 quarter 1',
      'A4 quarter 1',
      'B4 quarter 1',
      'C5 quarter 1',
      'G2 whole 2',
    ]);
  });

  test('near-simultaneous onsets form one chord, and an overlapping run does not', () => {
    const chord = [createNote(0, 0.95, 60), createNote(0.07, 0.95, 64), createNote(0.13, 0.95, 67)];
    const run = [60, 64, 67, 72].map((pitch, index) => createNote(1 + index / 8, 1.5, pitch));
    const notes = [...chord, ...run];
    const { header, tracks } = writeAndParse({ notes }, { quantise: true });
    expect(tracks[0].notes.map(({ ticks }) => ticks / header.ppq)).toEqual([
      0, 0, 0, 2, 2.25, 2.5, 2.75,
    ]);
    expect(parseMeasures({ notes })[0].note.slice(0, 3).map(formatNote)).toEqual([
      'C4 half 1',
      'E4 half 1',
      'G4 half 1',
    ]);
  });

  test("every voice sums to its bar's duration, and every pitch is written", () => {
    const DURATIONS = {
      whole: 96,
      half: 48,
      quarter: 24,
      eighth: 12,
      '16th': 6,
      '32nd': 3,
      '64th': 1.5,
      '128th': 0.75,
    };
    const getTupletRatio = (tuplet) =>
      tuplet ? tuplet['normal-notes'] / tuplet['actual-notes'] : 1;
    const anyNote = fc.tuple(
      fc.nat(800),
      fc.integer({ min: 3, max: 250 }),
      fc.integer({ min: 21, max: 108 }),
    );
    const property = fc.property(
      fc.array(anyNote, { maxLength: 80, size: 'max' }),
      fc.constantFrom(2, 3, 4),
      (rows, metre) => {
        const notes = rows.map(([start, length, pitch]) =>
          createNote(start / 100, (start + length) / 100, pitch),
        );
        const pitches = new Set();
        const bars = parseMeasures({ notes, metre, beats: createSequence(4, 0.7, 0.3) });
        const scale = [bars[0].attributes].flat()[0].divisions / 24;
        for (const bar of bars) {
          const sums = {};
          for (const note of bar.note) {
            if (note.pitch)
              pitches.add(
                'C D EF G A B'.indexOf(note.pitch.step) +
                  (note.pitch.alter ?? 0) +
                  12 * note.pitch.octave +
                  12,
              );
            if ('grace' in note) continue;
            if (!('chord' in note)) sums[note.voice] = (sums[note.voice] ?? 0) + note.duration;
            const written =
              DURATIONS[note.type] *
              ('dot' in note ? 1.5 : 1) *
              getTupletRatio(note['time-modification']);
            if (note.type) expect(note.duration).toBeCloseTo(scale * written);
          }
          const isPickup = bar === bars[0] && bar['@_implicit'] === 'yes';
          const length = isPickup ? sums[1] : 24 * scale * metre;
          expect(new Set(Object.values(sums))).toEqual(new Set([length]));
        }
        expect(pitches).toEqual(new Set(notes.map(({ pitch }) => pitch)));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  const writeSoloXml = (source, notes, overrides, options) =>
    toMusicXml(
      { notes, sources: [{ name: 'solo', program: 0, ...source }], ...overrides },
      options,
    ).replaceAll('\n', '');

  test('a clarinet part has a transpose element, and its chord symbols are transposed', () => {
    const chords = [{ start: 0, end: 2, label: 'Eb:min7/b3', name: 'Ebm7/Gb' }];
    const written = writeSoloXml(
      { program: 71 },
      [createNote(0, 2, 63)],
      { chords },
      { chordSymbols: true },
    );
    expect(written).toContain('<diatonic>-1</diatonic><chromatic>-2</chromatic>');
    expect(written).toContain(
      '<root-step>F</root-step></root><kind text="m7">minor-seventh</kind>' +
        '<bass><bass-step>A</bass-step><bass-alter>-1</bass-alter></bass>',
    );
  });

  test('a pickup bar is implicit, and head IDs contain the note indices', () => {
    const written = writeSoloXml({}, [createNote(0.5, 3, 64), createNote(0, 0.5, 60)], {
      downbeats: [0.5],
    });
    expect(written).toContain('<measure number="0" implicit="yes">');
    expect(written.match(/(?<=<note id=")[^"]+/g)).toEqual(['n1', 'n0', 'n0-2']);
  });

  test('tablature declares its tuning and capo, and drums declare their instruments', () => {
    const tab = writeSoloXml(
      { program: 24 },
      [createNote(0, 1, 40)],
      {},
      { tuning: 'DADGAD', capo: 2 },
    );
    expect(tab).toMatch(
      /<staff-lines>6.*line="1"><tuning-step>D<.*<capo>2<.*<string>6<\/string><fret>0</,
    );
    const kit = writeSoloXml({ role: 'drums' }, [createNote(0, 0.1, 38)]);
    expect(kit).toMatch(
      /id="P1-I38"><midi-channel>10<.*<midi-unpitched>39<.*<instrument id="P1-I38"/,
    );
  });

  test('swing is marked in the score, and quantised MIDI plays it as triplets', () => {
    const notes = createLine([0, 0.64, 1, 1.69, 2], [60, 62, 64, 65]);
    expect(writeSoloXml({}, notes, { swing: true })).toContain('>Swing');
    const { header, tracks } = writeAndParse({ notes, swing: true }, { quantise: true });
    expect(tracks[0].notes.map(({ ticks }) => (3 * ticks) / header.ppq)).toEqual([0, 2, 3, 5]);
  });

  test('chord names are escaped', () => {
    const chords = ['C<b>"', '</harmony>'].map((name, index) => ({
      start: index,
      end: index + 1,
      label: 'X',
      name,
    }));
    const written = writeSoloXml({}, [createNote(0, 2, 60)], { chords }, { chordSymbols: true });
    expect(written).toContain('text="&#60;b&#62;&#34;"');
    expect(written).toContain('<words>&#60;/harmony&#62;</words>');
  });
});

test('the score command passes its flags to toMusicXml', () => {
  const guitar = {
    notes: createLine(createSequence(9, 1), [62, 64]),
    sources: [{ name: 'guitar', program: 24 }],
  };
  const directory = dirname(writeTempFile('tune.json', JSON.stringify(guitar)));
  const runScore = (...flags) => {
    expect(runCli(directory, 'score', 'tune.json', '--key', 'D', ...flags).stderr).toBe('');
    return readFileSync(join(directory, 'tune.musicxml'), 'utf8');
  };
  expect(runScore('--capo', '2')).toMatch(/<fifths>2<.*<capo>2</s);
  expect(runScore('--transpose', '-2', '--no-tablature')).toMatch(/<fifths>0<.*<staves>1</s);
});
