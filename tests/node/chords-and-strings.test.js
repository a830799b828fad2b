import { analyseNotes, toSheet } from '../../dist/node.js';
import { createNote, createSequence } from '../support/scores.js';
import {
  formatHead,
  listHeads,
  createLine,
  listMarkValues,
  PIANO,
  engraveStaves,
} from '../support/sheets.js';

const GUITAR = [{ name: 'guitar', program: 25 }];
const RHYTHM_OPTIONS = { tempo: 120, metre: 4, downbeat: 0 };

/** Returns one bar of each chord, strummed on every beat with `spreadSeconds` between its notes. */
function strumChords(chords, spreadSeconds = 0) {
  return chords.flatMap((pitches, bar) =>
    createSequence(4, 0.5, 2 * bar).flatMap((start) =>
      pitches.map((pitch, index) => createNote(start + spreadSeconds * index, start + 0.48, pitch)),
    ),
  );
}

describe('chords', () => {
  const PROGRESSION = [
    [41, 57, 60, 65],
    [38, 57, 60, 65],
    [46, 58, 62, 65],
    [48, 58, 64, 67],
    [45, 60, 65, 69],
    [42, 57, 60, 63],
  ];

  test('chords are spelled in the key, with sevenths and inversions', async () => {
    const score = { notes: strumChords(PROGRESSION), sources: PIANO };
    const { chords } = await analyseNotes(score, { ...RHYTHM_OPTIONS, key: 'F major' });
    expect(chords.map(({ start, label, name }) => [start, label, name])).toEqual([
      [0, 'F:maj', 'F'],
      [2, 'D:min7', 'Dm7'],
      [4, 'Bb:maj', 'Bb'],
      [6, 'C:7', 'C7'],
      [8, 'F:maj/3', 'F/A'],
      [10, 'F#:dim7', 'F#dim7'],
    ]);
  });

  test('a chord name has no double sharp', async () => {
    const score = { notes: strumChords([[38, 58, 65, 70]]), sources: PIANO };
    const { chords } = await analyseNotes(score, { ...RHYTHM_OPTIONS, key: 'D# minor' });
    expect(chords).toMatchObject([{ label: 'A#:maj/3', name: 'A#/D' }]);
  });

  test('passing notes and drums do not affect the chords, and a lead sheet has the melody', async () => {
    const tune = [69, 70, 72, 69, 69, 67, 65, 69];
    const notes = [
      ...strumChords(PROGRESSION.slice(0, 2)),
      ...createLine(createSequence(9, 1), tune, { source: 1 }),
      ...createSequence(16, 0.25).map((start) => createNote(start, start + 0.2, 42, { source: 2 })),
    ];
    const band = [
      { name: 'voice', program: 53 },
      { name: 'kit', program: 0, role: 'drums' },
    ];
    const result = await analyseNotes({ notes, sources: [...PIANO, ...band] }, RHYTHM_OPTIONS);
    const { parts, chords } = toSheet(result, { leadSheet: true });
    expect(parts).toMatchObject([{ name: 'voice', staves: [expect.anything()] }]);
    const [staff] = parts[0].staves;
    expect(listHeads(staff).map(({ pitch }) => pitch)).toEqual(tune);
    expect(listMarkValues(staff, 'chord').map((index) => chords[index])).toEqual(['F', 'Dm7']);
  });

  test("a piano's lead sheet has its highest voice", () => {
    const notes = [...strumChords([[48, 55, 64]]), ...createLine([0, 2, 3, 4], [76, 74, 72])];
    const staves = engraveStaves({ notes, sources: PIANO }, { leadSheet: true });
    expect(staves.map((staff) => listHeads(staff).map(formatHead))).toEqual([['E5', 'D5', 'C5']]);
  });

  test('an empty score has no chords', async () => {
    expect((await analyseNotes({ notes: [], sources: PIANO, duration: 5 })).chords).toEqual([]);
  });
});

describe('strings and frets', () => {
  /** Returns each chord's frets as in a chord chart, from the lowest string. */
  async function computeShapes(chords, options) {
    const score = { notes: strumChords(chords, 0.008), sources: GUITAR };
    const { notes } = await analyseNotes(score, { ...RHYTHM_OPTIONS, ...options });
    return chords.map((_, bar) => {
      const chordNotes = notes.filter(({ start }) => start >= 2 * bar && start < 2 * bar + 0.2);
      const getFret = (string) => chordNotes.find((note) => note.string === string)?.fret ?? 'x';
      return [6, 5, 4, 3, 2, 1].map(getFret).join('');
    });
  }
  const C = [48, 52, 55, 60, 64];
  const G = [43, 47, 50, 55, 59, 67];

  test('common chords get their standard shapes', async () => {
    const [D, F, Bm] = [
      [50, 57, 62, 66],
      [41, 48, 53, 57, 60, 65],
      [47, 54, 59, 62, 66],
    ];
    expect(await computeShapes([C, G, D, F, Bm])).toEqual(
      'x32010 320003 xx0232 133211 x24432'.split(' '),
    );
  });

  test('frets are relative to the capo, in the specified tuning', async () => {
    const raised = [C, G].map((chord) => chord.map((pitch) => pitch + 3));
    expect(await computeShapes(raised, { capo: 3 })).toEqual(['x32010', '320003']);
    for (const tuning of ['DADGAD', 'D2 A2 D3 G3 A3 D4', 'd a d g a d'])
      expect(await computeShapes([[38, 45, 50, 55, 57, 62]], { tuning })).toEqual(['000000']);
  });

  test('a scale stays in one hand position', async () => {
    const notes = createLine(createSequence(11, 0.5), [58, 61, 63, 65, 68, 70, 73, 70, 68, 65]);
    const frets = (await analyseNotes({ notes, sources: GUITAR })).notes.map(({ fret }) => fret);
    expect(Math.max(...frets) - Math.min(...frets)).toBeLessThan(4);
  });

  test('a bass with notes below E1 gets a fifth string, and a piano gets no tuning', async () => {
    const notes = [
      ...createLine(createSequence(5, 1), [24, 28, 31, 36]),
      createNote(0, 2, 64, { source: 1 }),
    ];
    const result = await analyseNotes({
      notes,
      sources: [{ name: 'bass', program: 33 }, ...PIANO],
    });
    expect(result.sources.map(({ tuning }) => tuning)).toEqual(['B0 E1 A1 D2 G2', undefined]);
    expect(result.notes.slice(0, 2).map(({ string, fret }) => [string, fret])).toEqual([
      [5, 1],
      [undefined, undefined],
    ]);
  });

  test("tablature keeps a note's string, unless its pitch was edited", () => {
    const engraveTablature = (pitch) => {
      const notes = [createNote(0, 2, pitch, { string: 4, fret: 14 })];
      return listHeads(engraveStaves({ notes, sources: GUITAR })[1]).map((note) => [
        note.string,
        note.fret,
      ]);
    };
    expect([engraveTablature(64), engraveTablature(65)]).toEqual([[[4, 14]], [[2, 6]]]);
    expect(engraveStaves({ notes: [], sources: GUITAR }, { tablature: false })).toHaveLength(1);
  });
});
