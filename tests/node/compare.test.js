import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, toMidi } from '../../dist/node.js';
import {
  createTempDirectory,
  MINUET,
  PRELUDE,
  readReferenceNotes,
  SAMPLE_RATE,
} from '../support/audio.js';
import { runCli } from '../support/cli.js';
import {
  createAccompaniment,
  createMelody,
  createPianoScore,
  joinPassages,
  transposeNotes,
  warpNotes,
} from '../support/practice.js';
import { closeToEach, createNote } from '../support/scores.js';

const melody = createMelody(8);
const accompaniment = createAccompaniment(8);
const bothHands = [...melody, ...accompaniment];
const compareNotes = (performed, reference = melody, options = {}) =>
  compare(createPianoScore(performed), createPianoScore(reference), options);
const listStatuses = ({ matches }) => matches.map(({ status }) => status);
const repeatStatus = (status, { length }) => Array(length).fill(status);
const ALL_CORRECT = repeatStatus('correct', melody);

describe.each([
  ['a melody', melody],
  ['two hands', bothHands],
])('%s', (_, notes) => {
  // prettier-ignore
  test.each([
    ['three times slower', warpNotes(notes, (seconds) => 3 * seconds)],
    ['with rubato', warpNotes(notes, (seconds) => seconds + 0.3 * Math.sin(seconds))],
    ['with a stop', joinPassages(notes, [[0, 7], [7, 16]], 20)],
    ['with a repeated bar', joinPassages(notes, [[0, 8], [6, 16]])],
    ['with a restart', joinPassages(notes, [[0, 7], [0, 16]], 2)],
    ['an octave lower', transposeNotes(notes, -12)],
  ])('%s has no mistakes', async (_, performed) => {
    const comparison = await compareNotes(performed, notes);
    expect(listStatuses(comparison)).toEqual(repeatStatus('correct', notes));
    expect(comparison.extraNotes).toEqual([]);
  });

  test('the notes before a late start and after an early end are skipped', async () => {
    const comparison = await compareNotes(joinPassages(notes, [[6, 12]]), notes);
    expect(listStatuses(comparison)).toEqual(
      notes.map(({ start }) => (start >= 6 && start < 12 ? 'correct' : 'skipped')),
    );
    expect(comparison.bars.map(({ number }) => number)).toEqual([4, 5, 6]);
  });

  test.each([3, 4, 5])('another piece in the same key is rejected (seed %d)', async (seed) => {
    const other = [...createMelody(8, seed), ...createAccompaniment(8, seed + 10)];
    await expect(compareNotes(other.slice(0, notes.length), notes)).rejects.toMatchObject({
      code: 'BAD_NOTES',
      message: expect.stringContaining('do not fit the reference'),
    });
  });
});

test('wrong, missed and extra notes are reported, in the order of the reference', async () => {
  const wrongNote = { ...melody[5], pitch: melody[5].pitch + 1 };
  const extraNote = createNote(10.25, 10.4, 40);
  const performed = [...melody.with(5, wrongNote).toSpliced(12, 1), extraNote];
  const comparison = await compareNotes(performed, melody.toReversed());
  expect(listStatuses(comparison).reverse()).toEqual(
    ALL_CORRECT.with(5, 'wrong').with(12, 'missed'),
  );
  expect(comparison.matches.at(-6).note).toMatchObject(wrongNote);
  expect(comparison.extraNotes).toMatchObject([extraNote]);
});

test('a note with a low confidence, as in a transcription, is not an extra note', async () => {
  const { extraNotes } = await compareNotes([
    ...melody,
    createNote(3.2, 3.3, 40, { confidence: 0.5 }),
  ]);
  expect(extraNotes).toEqual([]);
});

test.each([0, melody.length - 1])('a wrong note at index %d is not skipped', async (index) => {
  const performed = melody.with(index, { ...melody[index], pitch: melody[index].pitch + 1 });
  const comparison = await compareNotes(performed);
  expect(listStatuses(comparison)).toEqual(ALL_CORRECT.with(index, 'wrong'));
  expect(comparison.extraNotes).toEqual([]);
});

test('the mistakes of a passage that is played again do not count', async () => {
  const performed = joinPassages(melody, [
    [0, 8],
    [4, 16],
  ]);
  performed.push(createNote(5.25, 5.4, 40));
  const comparison = await compareNotes(performed.toSpliced(12, 1));
  expect(listStatuses(comparison)).toEqual(ALL_CORRECT);
  expect(comparison.extraNotes).toEqual([]);
  expect(comparison.alignment).toContainEqual({ time: 8, referenceTime: 4 });
});

test('a hand that is left out is skipped, and the other hand is still judged', async () => {
  const right = await compareNotes(melody.toSpliced(12, 1), bothHands);
  expect(listStatuses(right)).toEqual([
    ...ALL_CORRECT.with(12, 'missed'),
    ...repeatStatus('skipped', accompaniment),
  ]);
  expect(listStatuses(await compareNotes(accompaniment, bothHands))).toEqual([
    ...repeatStatus('skipped', melody),
    ...repeatStatus('correct', accompaniment),
  ]);
});

test('drums are skipped, and one note serves sources in unison', async () => {
  const copyToSource = (source) => melody.map((note) => ({ ...note, source }));
  const sources = [
    { name: 'drums', program: 0, role: 'drums' },
    { name: 'flute', program: 73 },
    { name: 'oboe', program: 68 },
  ];
  const reference = { sources, notes: [0, 1, 2].flatMap(copyToSource) };
  expect(listStatuses(await compare(createPianoScore(melody), reference))).toEqual([
    ...repeatStatus('skipped', melody),
    ...ALL_CORRECT,
    ...ALL_CORRECT,
  ]);
});

test("timing errors are relative to the player's tempo, and affect no neighbour", async () => {
  // Note 8 alone is late. Before note 20 the player hesitates, and carries on from there.
  const getDelay = (index) => (index === 8 ? 0.15 : 0) + (index >= 20 ? 0.4 : 0);
  const performed = melody.flatMap((note, index) =>
    warpNotes([note], (seconds) => 1.5 * seconds + getDelay(index)),
  );
  const { matches } = await compareNotes(performed);
  expect(matches.map(({ timingErrorSeconds }) => timingErrorSeconds)).toEqual(
    closeToEach(melody.map((_, index) => ({ 8: 0.15, 20: 0.4 })[index] ?? 0)),
  );
});

test('a hand that comes well after the other is late, and not missed', async () => {
  const left = transposeNotes(createMelody(8, 6), -24);
  const performed = [
    ...warpNotes(melody, (seconds) => 4 * seconds + 0.7),
    ...warpNotes(left, (seconds) => 4 * seconds),
  ];
  const comparison = await compareNotes(performed, [...melody, ...left]);
  expect(listStatuses(comparison)).toEqual([...ALL_CORRECT, ...ALL_CORRECT]);
  expect(comparison.extraNotes).toEqual([]);
});

test('each bar has its tempo, and each note its cents, in any octave', async () => {
  const slowed = warpNotes(melody, (seconds) => seconds + Math.max(0, seconds - 8));
  const sung = transposeNotes(slowed, -12).map((note) => ({ ...note, cents: -30 }));
  const { bars, matches, transposition } = await compareNotes(sung);
  expect(bars.map(({ tempo }) => tempo)).toEqual([120, 120, 120, 120, 60, 60, 60, 60]);
  expect(bars[4]).toEqual({ number: 5, start: 8, end: 12, tempo: 60, referenceTempo: 120 });
  expect(matches.map(({ cents }) => cents)).toEqual(melody.map(() => -30));
  expect(transposition).toBe(-12);
});

test('a note between two semitones is correct, and a singer who is out of tune is accepted', async () => {
  const flatten = (note, cents) => ({ ...note, pitch: note.pitch - 1, cents });
  const sung = melody.map((note, index) => (index % 2 ? flatten(note, 40) : note));
  const { matches } = await compareNotes(sung.with(9, flatten(melody[9], 10)));
  expect(listStatuses({ matches })).toEqual(ALL_CORRECT.with(9, 'wrong'));
  expect(matches.slice(0, 2)).toMatchObject([{ cents: 0 }, { cents: -60 }]);
});

test.each([
  [() => compareNotes([]), 'BAD_NOTES', 'The performance has no pitched notes'],
  [() => compareNotes(melody, []), 'BAD_NOTES', 'The reference has no pitched notes'],
  [() => compare(createPianoScore(melody)), 'BAD_OPTION', '"reference" must be'],
  [() => compareNotes(melody, melody, { sources: 2 }), 'BAD_OPTION', 'Unknown option'],
  [() => compareNotes(melody, melody, { range: { end: 2 } }), 'BAD_OPTION', 'only to audio'],
  [
    () =>
      compare(
        { samples: new Float32Array(SAMPLE_RATE), sampleRate: SAMPLE_RATE },
        createPianoScore(melody),
      ),
    'BAD_NOTES',
    'The performance has no pitched notes',
  ],
])('invalid input %# is rejected', async (call, code, message) => {
  await expect(call()).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
});

describe('a recording', () => {
  const readPiece = (path) =>
    readReferenceNotes(path).map(({ start, end, pitch }) => createNote(start, end, pitch));
  const performed = readPiece(PRELUDE).sort((a, b) => a.start - b.start);
  const piece = warpNotes(performed, (seconds) => 0.8 * seconds);
  const countStatus = (comparison, status) =>
    listStatuses(comparison).filter((other) => other === status).length;

  test('has its wrong, missed and extra notes marked, and no others', async () => {
    const edited = piece.with(10, { ...piece[10], pitch: piece[10].pitch + 1 }).toSpliced(20, 1);
    const reference = createPianoScore([...edited, { ...piece[30], pitch: 90 }]);
    const comparison = await compare(PRELUDE, reference);
    expect(comparison.matches[10]).toMatchObject({
      status: 'wrong',
      note: { pitch: piece[10].pitch },
    });
    expect(comparison.matches.at(-1)).toEqual({ status: 'missed' });
    expect(countStatus(comparison, 'wrong') + countStatus(comparison, 'missed')).toBe(2);
    expect(comparison.extraNotes).toMatchObject([
      { pitch: piece[20].pitch, start: expect.closeTo(performed[20].start, 1) },
    ]);
  });

  test('keeps the times of the file with range', async () => {
    const { matches, alignment } = await compare(PRELUDE, createPianoScore(piece), {
      range: { start: 5 },
    });
    const index = performed.findIndex(({ start }) => start > 7);
    expect(matches[0].status).toBe('skipped');
    expect(matches[index].note.start).toBeCloseTo(performed[index].start, 1);
    expect(alignment.at(-1).time).toBeCloseTo(alignment.at(-1).referenceTime / 0.8, 1);
  });

  test('of another piece is rejected', async () => {
    await expect(compare(MINUET, createPianoScore(piece))).rejects.toThrow('do not fit');
  });

  test('eigennote compare --live writes the positions that were known at each time', () => {
    const directory = createTempDirectory();
    writeFileSync(join(directory, 'piece.mid'), toMidi(createPianoScore(piece)));
    const flags = ['--reference', 'piece.mid', '--out-dir', '.'];
    expect(runCli(directory, 'compare', PRELUDE, ...flags, '--live')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/prelude.json: \d+ correct, 0 wrong/),
    });
    const { alignment } = JSON.parse(readFileSync(join(directory, 'prelude.json')));
    const delays = alignment.map(({ time, referenceTime }) => time - referenceTime / 0.8);
    expect(Math.min(...delays)).toBeGreaterThan(0);
    expect(delays.filter((delay) => delay < 0.3).length).toBeGreaterThan(0.9 * delays.length);

    expect(runCli(directory, 'compare', 'piece.mid', ...flags).stdout).toContain(
      `${piece.length} correct`,
    );
    expect(runCli(directory, 'compare', PRELUDE).status).toBe(2);
  });
});
