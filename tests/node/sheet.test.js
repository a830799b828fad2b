import * as fc from 'fast-check';
import { toSheet } from '../../dist/node.js';
import { createNote, createSequence, createWaltz } from '../support/scores.js';
import {
  formatHead,
  listHeads,
  createLine,
  listMarkValues,
  PIANO,
  repeatFigure,
  formatDuration,
  formatRhythms,
  engraveStaves,
  listSymbols,
} from '../support/sheets.js';

const SCALE = [72, 74, 76, 77, 79, 77, 76, 74];
const createSignatures = (value) => [{ time: 0, value }];
const engravePiano = (notes, overrides) => engraveStaves({ notes, sources: PIANO, ...overrides });
const engraveSolo = (program, notes, options, overrides) =>
  toSheet({ notes, sources: [{ name: 'solo', program }], ...overrides }, options).parts[0];

describe('rhythm', () => {
  test.each([70, 82, 90, 104, 116])(
    'triplets at %i BPM are notated the same in every bar',
    (tempo) => {
      const onsets = repeatFigure([0, 1, 2, 7 / 3, 8 / 3, 3], 4, 8);
      const notes = createLine(onsets, SCALE, {
        beatSeconds: 60 / tempo,
        jitterSeconds: 0.025,
        seed: tempo,
      });
      const [upper] = engravePiano(notes, { tempo });
      expect(formatRhythms(upper)).toEqual(Array(8).fill('4 4 8/3 8/3 8/3 4'));
    },
  );

  test("a singer's eighths with timing jitter are not triplets, and real triplets are", () => {
    const engraveSung = (figure, jitterSeconds) =>
      formatRhythms(
        engraveSolo(53, createLine(repeatFigure(figure, 2, 16), SCALE, { jitterSeconds }))
          .staves[0],
      );
    expect(new Set(engraveSung([0, 0.5, 1, 1.5], 0.06))).toEqual(new Set(['8 8 8 8 8 8 8 8']));
    expect(new Set(engraveSung([0, 1 / 3, 2 / 3, 1], 0.03))).toEqual(
      new Set(['8/3 8/3 8/3 4 8/3 8/3 8/3 4']),
    );
  });

  test('each hand has its own subdivisions', () => {
    const timing = { beatSeconds: 0.75, jitterSeconds: 0.012 };
    const notes = [
      ...createLine(repeatFigure(createSequence(4, 1 / 4), 1, 8), SCALE, timing),
      ...createLine(repeatFigure(createSequence(3, 1 / 3), 1, 8), [43, 47, 50], timing),
    ];
    expect(engravePiano(notes, { tempo: 80 }).map(formatRhythms)).toEqual([
      Array(2).fill(Array(16).fill('16').join(' ')),
      Array(2).fill(Array(12).fill('8/3').join(' ')),
    ]);
  });

  test('compound time has no tuplets, and is beamed in threes', () => {
    const onsets = repeatFigure([0, 2 / 3, 1, 4 / 3, 5 / 3], 2, 4);
    const notes = createLine(onsets, SCALE, { beatSeconds: 0.6, jitterSeconds: 0.02 });
    const [upper] = engravePiano(notes, { tempo: 100, timeSignatures: createSignatures('6/8') });
    expect(formatRhythms(upper)).toEqual(Array(4).fill('4 8 8 8 8'));
    expect(upper[0].voices[0].map(({ beams }) => beams?.[0])).toEqual([
      ...[undefined, undefined],
      ...['begin', 'continue', 'end'],
    ]);
  });

  test('swung eighths are notated as even eighths, and triplets as triplets', () => {
    const notes = createLine(repeatFigure([0, 0.64, 1, 1.64, 2, 7 / 3, 8 / 3, 3], 4, 4), SCALE);
    const [upper] = engravePiano(notes, { swing: true });
    expect(formatRhythms(upper)).toEqual(Array(4).fill('8 8 8 8 8/3 8/3 8/3 4'));
  });

  test('a syncopation is tied across the middle of the bar', () => {
    const [upper] = engravePiano(createLine([0, 0.5, 1.5, 2.5, 4], SCALE));
    expect(formatRhythms(upper)).toEqual(['8 4 8~ 8 4.']);
  });

  test('a pickup is a short bar numbered 0', () => {
    const notes = createLine([0.5, 1, 2, 3, 4], SCALE);
    const { bars, parts } = toSheet({ notes, sources: PIANO, metre: 3, downbeats: [0.5] });
    expect(bars).toMatchObject([
      { number: 0, start: 0.25, end: 0.5, length: 480 },
      { number: 1, start: 0.5, end: 2, length: 2880 },
    ]);
    expect(parts[0].staves.map(formatRhythms)).toEqual([
      ['8', '4 4 4'],
      ['r8', 'r0'],
    ]);
  });

  test('a prolonged beat gets a fermata, and a lasting tempo change gets a mark', () => {
    const beats = [...createSequence(32, 0.6), ...createSequence(41, 0.4, 20.5)];
    const notes = beats
      .slice(1)
      .map((end, index) => createNote(beats[index], end, SCALE[index % 8]));
    const [upper] = engravePiano(notes, { beats });
    expect(listSymbols(upper).flatMap(({ fermata }, index) => (fermata ? [index] : []))).toEqual([
      31,
    ]);
    expect(listMarkValues(upper, 'tempo')).toEqual([100, 150]);
  });
});

describe('a piano', () => {
  test('a waltz has its bass on the lower staff, full note values and one dynamic', () => {
    const staves = engravePiano(createWaltz(8, 0.5, 0).notes, { metre: 3, key: 'G major' });
    expect(staves.map((staff) => listMarkValues(staff, 'clef'))).toEqual([['treble'], ['bass']]);
    expect(formatRhythms(staves[0])).toEqual(Array(8).fill('r4 4 4'));
    expect(formatRhythms(staves[1])).toEqual(Array(8).fill('2.'));
    expect(listMarkValues(staves[0], 'dynamic')).toEqual(['mp']);
  });

  test('a fast run in octaves is split between the hands', () => {
    const createRun = (shift) =>
      createLine(
        createSequence(25, 1 / 4),
        [39, 46, 42, 51].map((pitch) => pitch + shift),
      );
    expect(
      engravePiano([...createRun(0), ...createRun(12)]).map((staff) => listHeads(staff).length),
    ).toEqual([24, 24]);
  });

  test('short notes are staccato, with no rests', () => {
    const notes = createSequence(8, 0.5).map((start, index) =>
      createNote(start, start + 0.1, SCALE[index]),
    );
    const symbols = listSymbols(engravePiano(notes)[0]);
    expect(symbols.map((symbol) => [formatDuration(symbol), symbol.staccato])).toEqual(
      Array(8).fill(['4', true]),
    );
  });

  test('a note with isLengthExact is notated with its held duration', () => {
    const engraveBass = (release) => {
      const notes = [
        createNote(0, 1.9, 48, { release, isLengthExact: true }),
        createNote(2, 4, 43),
      ];
      return formatRhythms(engravePiano(notes)[1])[0];
    };
    expect([1, 0.5, 0.13].map(engraveBass)).toEqual(['2 r2', '4 r4 r2', '16 r16 r8 r4 r2']);
  });

  test('a trill is one symbol, to which writtenAs maps all its notes', () => {
    const trill = createSequence(13, 0.075, 1).map((start, index) =>
      createNote(start, start + 0.07, [74, 72][index % 2]),
    );
    const notes = [...createLine([0, 1, 2], [76, 77]), ...trill, createNote(2, 4, 71)];
    const { parts, writtenAs } = toSheet({ notes, sources: PIANO });
    const [, , written] = listSymbols(parts[0].staves[0]);
    expect(written).toMatchObject({ value: 2, ornament: 'trill', heads: [{ pitch: 72 }] });
    expect(writtenAs).toEqual([0, 1, ...Array(13).fill(written.heads[0].note), 15]);
  });

  test('a short note just before another is a grace note', () => {
    const notes = [...createLine(createSequence(9, 1), SCALE), createNote(0.945, 1.005, 75)];
    expect(formatRhythms(engravePiano(notes)[0])).toEqual(['4 4 grace8 4 4', '4 4 4 4']);
  });

  test('an arpeggiated chord is marked as rolled', () => {
    const roll = [43, 50, 55, 67, 71, 74].map((pitch, index) =>
      createNote(0.87 + 0.05 * index, 2, pitch),
    );
    const chords = engravePiano([createNote(0, 0.8, 72), ...roll]).map((staff) =>
      listSymbols(staff).at(-1),
    );
    expect(chords.map(({ tick, heads, rolled }) => [tick, heads.length, rolled])).toEqual(
      Array(2).fill([1920, 3, true]),
    );
  });

  test("clefs and octave lines follow each hand's register", () => {
    const createArpeggios = (shifts) =>
      shifts.flatMap((shift) => [0, 4, 7, 4].map((step) => shift + step));
    const notes = [
      ...createLine(createSequence(25, 1), createArpeggios([72, 72, 96, 96, 72, 72])),
      ...createLine(createSequence(25, 1), createArpeggios([43, 43, 67, 67, 43, 43])),
    ];
    const [upper, lower] = engravePiano(notes);
    expect(listMarkValues(upper, 'octave line')).toEqual([1, 0]);
    expect(listMarkValues(lower, 'clef')).toEqual(['bass', 'treble', 'bass']);
  });

  test('pedal changes align with the bass, and a lasting velocity change gets a dynamic', () => {
    const notes = createLine(createSequence(33, 1), [48, 55, 64, 55]).map((note, index) => ({
      ...note,
      velocity: index < 16 ? 48 : 92,
    }));
    const pedal = createSequence(3, 2).map((start) => ({ start: start + 0.2, end: start + 2.02 }));
    const [upper, lower] = engravePiano(notes, { pedal });
    expect(lower.flatMap(({ marks }) => marks.filter(({ kind }) => kind === 'pedal'))).toEqual(
      ['down', 'change', 'change', 'up'].map((value, bar) => ({
        kind: 'pedal',
        tick: 3840 * bar,
        value,
      })),
    );
    expect(listMarkValues(upper, 'dynamic')).toEqual(['p', 'f']);
  });
});

describe('spelling', () => {
  const engraveHeads = (pitches, overrides) =>
    listHeads(
      engraveSolo(73, createLine(createSequence(pitches.length + 1, 1), pitches), {}, overrides)
        .staves[0],
    );

  test('spelling follows the local key', () => {
    const keys = [
      { time: 0, value: 'G# minor' },
      { time: 2, value: 'C minor' },
    ];
    expect(engraveHeads([68, 71, 75, 73, 67, 68, 75, 72], { keys }).map(formatHead)).toEqual(
      'G#4 B4 D#5 C#5 G4 Ab4 Eb5 C5'.split(' '),
    );
  });

  test('a chromatic note is spelled by its resolution', () => {
    expect(engraveHeads([69, 68, 69, 72, 71, 68, 64, 69]).map(formatHead)[1]).toBe('G#4');
    expect(engraveHeads([72, 70, 68, 67, 65, 68, 67, 63]).map(formatHead)[2]).toBe('Ab4');
  });

  test('an accidental applies until the end of its bar', () => {
    const hasAccidental = engraveHeads([66, 66, 65, 66, 66, 67, 65, 64]).map(
      ({ accidental }) => +!!accidental,
    );
    expect(hasAccidental).toEqual([1, 0, 1, 1, 1, 0, 1, 0]);
  });
});

describe('instruments', () => {
  const createScale = (lowest) =>
    createLine(createSequence(5, 1), [lowest, lowest + 2, lowest + 4, lowest + 5]);

  test.each([
    ['cello', 42, 48, 'bass', 0, 'C3'],
    ['viola', 41, 60, 'alto', 0, 'C4'],
    ['double bass', 43, 36, 'bass', 0, 'C3'],
    ['clarinet', 71, 60, 'treble', 2, 'D4'],
    ['alto saxophone', 65, 60, 'treble', 3, 'A4'],
    ['horn', 60, 60, 'treble', 1, 'G4'],
    ['tenor', 53, 48, 'treble 8vb', 0, 'C3'],
    ['guitar', 24, 48, 'treble 8vb', 0, 'C3'],
    ['bass guitar', 33, 36, 'bass 8vb', 0, 'C2'],
  ])('a %s has the expected clef and transposition', (_, program, pitch, clef, fifths, first) => {
    const { staves, transposition } = engraveSolo(program, createScale(pitch));
    const [head] = listHeads(staves[0]);
    expect([listMarkValues(staves[0], 'clef'), staves[0][0].fifths]).toEqual([[clef], fifths]);
    expect([formatHead(head), head.pitch + transposition]).toEqual([first, pitch]);
  });

  test('concertPitch and transpose change the written pitches', () => {
    const summarize = (options) => {
      const { staves, transposition } = engraveSolo(71, createScale(60), options);
      return [transposition, staves[0][0].fifths, listHeads(staves[0]).map(formatHead).join(' ')];
    };
    expect(summarize({ concertPitch: true })).toEqual([0, 0, 'C4 D4 E4 F4']);
    expect(summarize({ transpose: 1 })).toEqual([-2, -3, 'Eb4 F4 G4 Ab4']);
  });

  test('drums played by hand are in the upper voice, and by foot in the lower', () => {
    const createHits = (onsets, key) =>
      onsets.map((beat) => createNote(beat / 2, beat / 2 + 0.05, key));
    const notes = [
      ...createHits(createSequence(8, 0.5), 42),
      ...createHits([1, 3], 38),
      ...createHits([0, 2], 36),
    ];
    const [staff] = engraveStaves({ notes, sources: [{ name: 'kit', program: 0, role: 'drums' }] });
    expect(listMarkValues(staff, 'clef')).toEqual(['percussion']);
    const [hands, feet] = staff[0].voices;
    expect(hands.map(formatDuration)).toEqual(Array(8).fill('8'));
    expect(hands[2].heads.map((head) => [formatHead(head), head.drum, head.shape])).toEqual([
      ['C5', 38, undefined],
      ['G5', 42, 'x'],
    ]);
    expect(feet.map(formatDuration)).toEqual(['4', 'r4', '4', 'r4']);
  });

  test('a single part keeps the bar numbers of the full score', () => {
    const notes = [...createScale(48), createNote(4, 6, 72, { source: 1 })];
    const sources = [42, 73].map((program) => ({ name: String(program), program }));
    const { bars, parts } = toSheet({ notes, sources }, { parts: [1] });
    expect(bars.map(({ number }) => number)).toEqual([1, 2, 3]);
    expect(parts.map(({ staves }) => formatRhythms(staves[0]))).toEqual([['r0', 'r0', '1']]);
  });
});

test('for random input, every voice fills its bar and every note is written', () => {
  const anyNote = fc.tuple(fc.nat(900), fc.nat(250), fc.nat(127), fc.nat(1));
  const anyPerformance = fc.record({
    rows: fc.array(anyNote, { maxLength: 120, size: 'max' }),
    metre: fc.constantFrom(
      '2/4',
      '3/4',
      '4/4',
      '5/4',
      '2/2',
      '3/8',
      '7/8',
      '6/8',
      '12/16',
      '3/1',
      '9/32',
    ),
    beat: fc.constantFrom(0.15, 0.5, 0.9, 3),
    source: fc.constantFrom(PIANO[0], { program: 24 }, { program: 67 }, { role: 'drums' }),
    swing: fc.boolean(),
  });
  const property = fc.property(anyPerformance, ({ rows, metre, beat, source, swing }) => {
    const notes = rows.map(([start, length, pitch, source], index) =>
      createNote(start / 100, (start + length) / 100, pitch, {
        source,
        isLengthExact: index % 5 === 4,
      }),
    );
    const { bars, parts, writtenAs } = toSheet({
      ...{
        notes,
        swing,
        beats: createSequence(4, beat, 0.1),
        timeSignatures: createSignatures(metre),
      },
      sources: [{ name: 'first', program: 0, ...source }, ...PIANO],
    });
    const written = new Set();
    for (const staff of parts.flatMap(({ staves }) => staves)) {
      staff.forEach(({ voices }, index) => {
        for (const voice of voices) {
          let [tick, openTuplets] = [bars[index].tick, 0];
          for (const { value, dotted, length, tuplet, heads, ...symbol } of voice) {
            const ratio = (dotted ? 1.5 : 1) * (tuplet ? tuplet.normal / tuplet.actual : 1);
            const expectedLength =
              value === 0 ? bars[index].length : Math.round((3840 * ratio) / value);
            openTuplets += +!!tuplet?.first;
            if (
              symbol.tick !== tick ||
              (length > 0 && (length !== expectedLength || openTuplets !== +!!tuplet))
            )
              throw new Error(
                `Bar ${index} has an invalid symbol at tick ${tick}: ${voice.map(formatDuration).join(' ')}`,
              );
            openTuplets -= +!!tuplet?.last;
            tick += length;
            for (const head of heads) written.add(head.note);
          }
          expect(tick).toBe(bars[index].tick + bars[index].length);
        }
      });
    }
    expect(written).toEqual(new Set(writtenAs));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([
  [{ parts: [1] }, '"parts"'],
  [{ parts: [] }, '"parts"'],
  [{ transpose: 0.5 }, '"transpose"'],
  [{ tuning: 'open' }, '"tuning"'],
  [{ capo: -1 }, '"capo"'],
  [{ leadsheet: true }, 'Did you mean "leadSheet"'],
])('toSheet names the invalid option in %j', (options, expectedMessage) => {
  expect(() => toSheet({ notes: [], sources: PIANO }, options)).toThrow(expectedMessage);
});
