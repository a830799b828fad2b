import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from '@playwright/test';
import { analyseNotes, fromMidi, toMusicXml, transcribe } from '../../dist/node.js';
import { MINUET, PRELUDE } from '../support/audio.js';
import { writeTempFile } from '../support/temp-file.js';
import { createNote, createSequence, createWaltz } from '../support/scores.js';
import { createLine, PIANO, repeatFigure } from '../support/sheets.js';

const listPitches = ({ notes }) => notes.map(({ pitch }) => pitch).sort();

/** Has MuseScore convert `xml` to MIDI, and returns the parsed result. */
function convertWithMuseScore(xml) {
  const file = writeTempFile('score.musicxml', xml);
  const env = { ...process.env, HOME: dirname(file), QT_QPA_PLATFORM: 'offscreen' };
  const run = spawnSync('mscore3', ['-o', `${file}.mid`, file], { env, encoding: 'utf8' });
  expect(run.status).toBe(0);
  expect(run.stderr).not.toMatch(/error|corrupt|invalid|incomplete|name \w+ line/i);
  return fromMidi(readFileSync(`${file}.mid`));
}

for (const [clip, instruments] of [[PRELUDE], [MINUET, ['flute', 'cello']]]) {
  test(`MuseScore opens a score of ${instruments ?? 'piano'}, and plays its notes`, async () => {
    const result = await transcribe(clip, { instruments });
    const played = convertWithMuseScore(toMusicXml(result, { chordSymbols: false }));
    expect(listPitches(played)).toEqual(listPitches(result));
  });
}

test('MuseScore plays a clarinet, a guitar and drums at their pitches', async () => {
  const notes = [
    ...createWaltz(4, 0.5, 0).notes,
    ...createLine(repeatFigure([0, 1, 4 / 3, 5 / 3, 2], 3, 4), [74, 76, 78, 79], { source: 1 }),
    ...createSequence(12, 0.5).map((start, index) =>
      createNote(start, start + 0.1, index % 3 ? 42 : 36, { source: 2 }),
    ),
  ];
  const sources = [
    { name: 'guitar', program: 25 },
    { name: 'clarinet', program: 71 },
    { name: 'drums', program: 0, role: 'drums' },
  ];
  const result = await analyseNotes({ notes, sources }, { tempo: 120, metre: 3, downbeat: 0 });
  const played = convertWithMuseScore(toMusicXml(result));
  expect(listPitches(played)).toEqual(listPitches(result));
});

test('MuseScore plays the same notes with and without tablature', () => {
  const graceAndTie = [createNote(3.46, 3.5, 62), createNote(3.5, 5.5, 64)];
  const notes = [...createWaltz(2, 0.5, 0).notes, ...graceAndTie];
  const score = { notes, sources: [{ name: 'guitar', program: 25 }], tempo: 120, metre: 3 };
  const listOnsets = (options) =>
    convertWithMuseScore(toMusicXml(score, options)).notes.map(({ start, pitch }) => [
      start,
      pitch,
    ]);
  const expectedOnsets = listOnsets({ tablature: false });
  expect(expectedOnsets).toHaveLength(notes.length);
  expect(listOnsets({ tuning: 'DADGAD', capo: 2 })).toEqual(expectedOnsets);
});

test('MuseScore imports the notes that follow a mordent', () => {
  const mordent = [createNote(0, 0.06, 72), createNote(0.06, 0.12, 74), createNote(0.12, 2, 72)];
  const xml = toMusicXml({ notes: [...mordent, createNote(4, 6, 79)], sources: PIANO });
  expect(xml).toContain('<inverted-mordent/>');
  expect(listPitches(convertWithMuseScore(xml))).toContain(79);
});
