import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyseNotes, fromMidi, toMidi, toMusicXml } from '../../dist/node.js';
import { createTempDirectory } from '../support/audio.js';
import { runCli } from '../support/cli.js';
import { closeToEach, createNote, createSequence, createWaltz } from '../support/scores.js';

const take = createWaltz(16, 0.6, 1);
const { sources } = take;
const encodeJson = (value) => Buffer.from(JSON.stringify(value));
const selectTimesInTake = (times) => times.filter((time) => time > 0.9 && time < 29);

test('analyseNotes infers the beats, bars and key of MIDI that has an arbitrary tempo', async () => {
  const recorded = fromMidi(toMidi(take));
  expect(recorded).toMatchObject({ tempo: 120, metre: 4 });
  const result = await analyseNotes(recorded);
  expect(result).toMatchObject({
    tempo: expect.closeTo(100, 0),
    metre: 3,
    key: 'G major',
    warnings: [],
  });
  expect(selectTimesInTake(result.downbeats)).toEqual(closeToEach(createSequence(16, 1.8, 1), 1));
  expect(result.notes).toEqual(recorded.notes);
  expect(await analyseNotes(encodeJson(result))).toEqual(result);
});

test('analyseNotes applies the options tempo, metre, key and downbeat', async () => {
  const result = await analyseNotes(take, {
    tempo: 100,
    metre: 5,
    key: 'Em',
    downbeat: 2.2,
    steady: true,
  });
  expect(result).toMatchObject({
    tempo: 100,
    metre: 5,
    key: 'E minor',
    timeSignatures: [{ value: '5/4' }],
  });
  expect(selectTimesInTake(result.downbeats)).toEqual(closeToEach(createSequence(9, 3, 2.2)));
  expect(await analyseNotes(take, { metre: '6/8' })).toMatchObject({
    metre: 2,
    timeSignatures: [{ value: '6/8' }],
  });
});

test('no notes and no sources give valid files, and a warning', async () => {
  const empty = { notes: [], sources: [] };
  expect(fromMidi(toMidi(empty)).notes).toEqual([]);
  expect(toMusicXml(empty)).toMatch(/<score-part id.*<measure/s);
  expect((await analyseNotes(empty)).warnings).toEqual([expect.stringContaining('No notes')]);
});

test.each([
  [{ ...take, version: 2 }, 'from a newer eigennote'],
  [{ ...take, version: '1' }, 'The version of the transcription must be 1'],
  [null, 'an object with "notes" and "sources"'],
  [take.notes, 'an object with "notes" and "sources"'],
  [{ sources, notes: [null] }, 'notes[0] must be an object'],
  [{ sources: [null], notes: [] }, 'sources[0] must be an object'],
  [{ sources: [], notes: [createNote(0, 1, 60)] }, 'notes[0].source'],
  [{ sources, notes: [createNote(1, 2, 60, { release: 0.5 })] }, 'notes[0].release'],
  [{ sources, notes: [createNote('1', 2, 60)] }, 'notes[0].start'],
  [{ ...take, sources: [{ ...sources[0], role: 'lead' }] }, 'sources[0].role'],
  [{ ...take, metre: 0 }, '"metre"'],
  [{ ...take, pedal: [{ start: 2, end: 1 }] }, 'pedal[0].end'],
  [{ ...take, timeSignatures: [{ time: 0, value: '4/5' }] }, 'timeSignatures[0].value'],
  [{ ...take, keys: [2, 1].map((time) => ({ time, value: 'C' })) }, 'keys[1].time'],
  [{ ...take, chords: [{ start: 0, end: 1 }] }, 'chords[0].label'],
])(
  'invalid notes %# are rejected with the field at fault, as JSON and as an object',
  async (invalid, expectedMessage) => {
    const expectedError = { code: 'BAD_NOTES', message: expect.stringContaining(expectedMessage) };
    await expect(analyseNotes(encodeJson(invalid))).rejects.toMatchObject(expectedError);
    await expect(analyseNotes(invalid)).rejects.toMatchObject(expectedError);
    expect(() => toMidi(invalid)).toThrow(expectedMessage);
  },
);

test('JSON with a byte order mark and CRLF is accepted, and truncated JSON is rejected', async () => {
  const saved = Buffer.from(`\uFEFF${JSON.stringify(take, null, 2).replaceAll('\n', '\r\n')}`);
  expect(await analyseNotes(saved)).toEqual(await analyseNotes(take));
  await expect(analyseNotes(saved.subarray(0, 500))).rejects.toThrow('valid JSON');
});

test('eigennote score writes sheet music, and does not overwrite its input', () => {
  const directory = createTempDirectory();
  const readOutput = (name) => readFileSync(join(directory, name));
  writeFileSync(join(directory, 'take.mid'), toMidi(take));
  expect(runCli(directory, 'score', 'take.mid')).toMatchObject({ status: 0, stderr: '' });
  expect(String(readOutput('take.musicxml'))).toMatch(/<fifths>1<.*<beats>3</s);

  const flags = ['--format', 'mid,json', '--metre', '6/8', '--key', 'D', '--downbeat', '1'];
  expect(runCli(directory, 'score', 'take.mid', ...flags).status).toBe(0);
  expect([...readOutput('take.mid')]).toEqual([...toMidi(take)]);
  expect(JSON.parse(readOutput('take-2.json'))).toMatchObject({
    key: 'D major',
    timeSignatures: [{ value: '6/8' }],
  });
  expect(runCli(directory, 'score', 'take.mid', '--metre', 'waltz').status).toBe(2);
});
