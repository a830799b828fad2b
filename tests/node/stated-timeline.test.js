import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyseNotes, fromMidi } from '../../dist/node.js';
import { createTempDirectory } from '../support/audio.js';
import { runCli } from '../support/cli.js';
import { createMidiFile, noteOff, noteOn, setTempo } from '../support/midi-files.js';
import { closeToEach, createSequence } from '../support/scores.js';

/** Returns a file in 4/4 at 100 BPM with six flats. Its 32 notes are `noteTicks` apart. */
function createBassLine(noteTicks) {
  const notes = createSequence(32, 1).flatMap((index) => {
    const pitch = [42, 46, 49, 46][index % 4];
    return [noteOn(index === 0 ? 240 : noteTicks - 216, pitch), noteOff(216, pitch)];
  });
  const signatures = [
    { type: 'timeSignature', deltaTime: 0, numerator: 4, denominator: 4 },
    { type: 'keySignature', deltaTime: 0, key: -6, scale: 0 },
  ];
  return createMidiFile([[setTempo(600_000), ...signatures], notes], { ticksPerBeat: 480 });
}

/** Every note is on an off-beat, so an analysis of the notes alone misplaces the beats. */
const onGrid = createBassLine(480);

test("notes on the file's grid keep its tempo, metre, bar lines and key", async () => {
  const result = await analyseNotes(onGrid);
  expect(result).toMatchObject({ tempo: 100, timeSignatures: [{ value: '4/4' }], key: 'Gb major' });
  expect(result.downbeats.slice(0, 8)).toEqual(closeToEach(createSequence(8, 2.4)));
  expect(await analyseNotes(fromMidi(onGrid))).toEqual(result);
  expect(await analyseNotes(result)).toEqual(result);
});

test('notes off the grid get an estimated timeline', async () => {
  const { notes, sources } = fromMidi(createBassLine(437));
  const { beats, key } = await analyseNotes({ notes, sources });
  expect(await analyseNotes(createBassLine(437))).toMatchObject({ beats, key });
});

test('metre, downbeat and key options override the stated ones, on the stated beats', async () => {
  const result = await analyseNotes(onGrid, { metre: 3, downbeat: 0.6, key: 'Am' });
  expect(result).toMatchObject({ tempo: 100, timeSignatures: [{ value: '3/4' }], key: 'A minor' });
  expect(result.downbeats.slice(0, 3)).toEqual(closeToEach([0.6, 2.4, 4.2]));
});

test.each([{ tempo: 50 }, { metre: '6/8' }])(
  '%j selects estimated beats, and keeps the stated key',
  async (options) => {
    const { notes, sources } = fromMidi(onGrid);
    const { beats } = await analyseNotes({ notes, sources }, options);
    expect(await analyseNotes(onGrid, options)).toMatchObject({ beats, key: 'Gb major' });
  },
);

test('the score command writes the stated key, metre and tempo', () => {
  const directory = createTempDirectory();
  writeFileSync(join(directory, 'bass.mid'), onGrid);
  expect(runCli(directory, 'score', 'bass.mid').stderr).toBe('');
  expect(readFileSync(join(directory, 'bass.musicxml'), 'utf8')).toMatch(
    /<fifths>-6<.*<beats>4<.*<per-minute>100</s,
  );
});
