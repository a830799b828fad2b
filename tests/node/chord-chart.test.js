import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { toChordChart, toMidi } from '../../dist/node.js';
import { runCli } from '../support/cli.js';
import { createNote } from '../support/scores.js';
import { PIANO } from '../support/sheets.js';
import { writeTempFile } from '../support/temp-file.js';

/** Returns a score in 4/4 at 120 BPM. The chords of each of `bars` divide it equally. */
function createSong(bars, overrides) {
  const chords = bars.flatMap((bar, barIndex) =>
    bar.split(' ').map((name, index, { length }) => ({
      start: 2 * (barIndex + index / length),
      end: 2 * (barIndex + (index + 1) / length),
      label: 'N',
      name,
    })),
  );
  const notes = [createNote(0, 2 * bars.length, 60)];
  return { notes, sources: PIANO, tempo: 120, metre: 4, key: 'C major', chords, ...overrides };
}

const writeText = (score, options) => toChordChart(score, { format: 'text', ...options });
const parseCells = (text) =>
  [...text.matchAll(/^\|:? +(.*?) +:?\|$/gm)].flatMap(([, line]) => line.split(/ +\| /));

test('plain text has a header, shapes, aligned bars and lettered repeats', () => {
  const verse = ['C', 'Am', 'F G', 'C'];
  const score = createSong([...verse, ...verse, 'Dm Dm Dm G/B', ...verse]);
  expect(writeText(score, { title: 'Song' })).toBe(`Song
Key: C major   4/4   120 BPM

C x32010    Am x02210   F 133211    G 320003
Dm xx0231

A x2 (bars 1-8)
|: C          | Am         | F / G /    | C          :|

Bar 9
|  Dm / / G/B |

A (bars 10-13)
|  C          | Am         | F / G /    | C          |
`);
});

test('ChordPro is the default, and names the key and the shapes behind the capo', () => {
  const score = createSong(['Cm', 'Ab Bb'], { key: 'C minor' });
  expect(toChordChart(score, { title: 'Song', capo: 1 })).toBe(`{title: Song}
{key: Bm}
{time: 4/4}
{tempo: 120}
{capo: 1}

{define: Bm base-fret 1 frets x 2 4 4 3 2}
{define: G base-fret 1 frets 3 2 0 0 0 3}
{define: A base-fret 1 frets x 0 2 2 2 0}

{comment: Bars 1-2}
|  [Bm] | [G] / [A] / |
`);
});

test.each([
  ['Ab major', 'Ab,Db,Eb,Fm', '1', 'G,C,D,Em'],
  ['B major', 'B,E,F#/A#,G#m', '4', 'G,C,D/F#,Em'],
  ['G major', 'G,C,D,Em', undefined, 'G,C,D,Em'],
])('the automatic capo gives open shapes in %s', (key, bars, capo, expectedBars) => {
  const text = writeText(createSong(bars.split(','), { key }), { capo: 'auto' });
  expect(/Capo (\d+)/.exec(text)?.[1]).toBe(capo);
  expect(text).toContain(`Key: ${key}`);
  expect(parseCells(text).join()).toBe(expectedBars);
});

test('simplify leaves triads in root position, without passing chords', () => {
  const score = createSong(['Cmaj7 C/E', 'Am7 Am7 D9 Ebdim7', 'Bm7b5', 'G7sus4']);
  expect(parseCells(writeText(score, { simplify: true })).join()).toBe('C,Am / D /,Bdim,Gsus4');
});

test('transpose moves the key and the chords, and a gap is N.C.', () => {
  const score = createSong(['C', 'F', 'G7/B']);
  score.chords.splice(1, 1);
  const text = writeText(score, { transpose: 3 });
  expect(text).toContain('Key: Eb major');
  expect(parseCells(text)).toEqual(['Eb', 'N.C.', 'Bb7/D']);
});

test('a bar of another length shows its time signature', () => {
  const beats = Array.from({ length: 19 }, (_, beat) => beat / 2);
  const score = createSong(['C', 'C', 'C', 'C'], { beats, downbeats: [0, 2, 3, 5, 7, 9] });
  expect(parseCells(writeText(score)).slice(0, 3)).toEqual(['C', '(2/4) C', 'C']);
});

test('a pickup has its own line', () => {
  const score = createSong(['G', 'C', 'F'], { notes: [createNote(1.5, 6, 60)] });
  expect(writeText(score)).toContain('Pickup\n|  G |\n\nBars 1-2\n|  C | F |\n');
});

test('the silence before a pickup and after the last chord is not written as N.C.', () => {
  const score = createSong(['N.C. G', 'C', 'F N.C.'], { notes: [createNote(1.5, 5, 60)] });
  expect(parseCells(writeText(score))).toEqual(['G', 'C', 'F']);
});

test("a user's own suffix is transposed, and a name without a root is kept", () => {
  const text = writeText(createSong(['Cadd9/E', 'riff', 'G5']), { transpose: 2 });
  expect(parseCells(text)).toEqual(['Dadd9/F#', 'riff', 'A5']);
  expect(text).toContain('A5 x022xx');
});

test('unfolding the repeats restores every bar', () => {
  const phrases = ['C F G C', 'Am Am F G', 'C C C C', 'Dm'].map((phrase) => phrase.split(' '));
  const property = fc.property(fc.array(fc.constantFrom(...phrases), { minLength: 1 }), (form) => {
    const sections = writeText(createSong(form.flat())).split('\n\n').slice(2);
    const bars = sections.flatMap((section) =>
      Array(Number(/^\w x(\d+)/.exec(section)?.[1] ?? 1)).fill(parseCells(section)),
    );
    expect(bars.flat()).toEqual(form.flat());
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(
  Object.entries({
    '': [0, 4, 7],
    m: [0, 3, 7],
    7: [0, 4, 7, 10],
    maj7: [0, 4, 7, 11],
    m7: [0, 3, 7, 10],
    dim: [0, 3, 6],
    m7b5: [0, 3, 6, 10],
    dim7: [0, 3, 6, 9],
    aug: [0, 4, 8],
    sus4: [0, 5, 7],
    sus2: [0, 2, 7],
    6: [0, 4, 7, 9],
    m6: [0, 3, 7, 9],
    9: [0, 2, 4, 7, 10],
    maj9: [0, 2, 4, 7, 11],
    m9: [0, 2, 3, 7, 10],
    5: [0, 7],
  }),
)('every shape with suffix "%s" sounds its chord, within four frets', (suffix, intervals) => {
  'C Db D Eb E F F# G Ab A Bb B'.split(' ').forEach((rootName, root) => {
    const chart = toChordChart(createSong([rootName + suffix]));
    const [, baseFret, text] = /base-fret (\d+) frets (.*)\}/.exec(chart);
    expect(text).toMatch(/^[x0-4]( [x0-4]){5}$/);
    const played = text.split(' ').flatMap((fret, string) => {
      const absoluteFret = fret === '0' ? 0 : Number(fret) + Number(baseFret) - 1;
      return fret === 'x' ? [] : ([40, 45, 50, 55, 59, 64][string] + absoluteFret - root) % 12;
    });
    expect(played[0]).toBe(0);
    // A chord of four or more notes may omit its perfect fifth.
    expect(
      new Set(intervals.length > 3 && intervals.includes(7) ? [...played, 7] : played),
    ).toEqual(new Set(intervals));
  });
});

test('a title or a chord name cannot add a directive, markup or a line', () => {
  const score = createSong(['x]\n{capo:9}[<b>']);
  const title = 'a}\r\n{capo: 9}\\';
  const chart = toChordChart(score, { title });
  expect(chart).toContain('{title: a｝  ｛capo: 9｝＼}\n');
  expect(chart).toContain('|  [x］ ｛capo:9｝［＜b＞] |\n');
  expect(writeText(score, { title }).split('\n')[0]).toBe('a}  {capo: 9}\\');
});

test('a score without chords says so', () => {
  expect(writeText(createSong(['C'], { chords: [] }))).toMatch(/\n\nNo chords\n$/);
});

test.each([{ capo: 13 }, { capo: 'easy' }, { format: 'pdf' }])('%j is rejected', (options) => {
  expect(() => toChordChart(createSong(['C']), options)).toThrow(
    expect.objectContaining({ code: 'BAD_OPTION' }),
  );
});

test('the command line writes both formats, with an automatic capo', () => {
  const notes = [56, 61, 63, 56].flatMap((root, bar) =>
    [-12, 0, 4, 7].map((interval) => createNote(2 * bar, 2 * bar + 2, root + interval)),
  );
  const file = writeTempFile('song.mid', toMidi({ notes, sources: PIANO, key: 'Ab major' }));
  const flags = ['--format', 'chordpro,txt', '--capo', 'auto', '--simplify'];
  expect(runCli(dirname(file), 'score', file, ...flags).status).toBe(0);
  const readOutput = (name) => readFileSync(join(dirname(file), name), 'utf8');
  expect(readOutput('song.cho')).toContain('{capo: 1}');
  expect(parseCells(readOutput('song.txt'))).toEqual(['G', 'C', 'D', 'G']);
});
