// The option `range`, and the source `other`.
import { openAsBlob } from 'node:fs';
import { pickNotes, separate, transcribe } from '../../dist/node.js';
import { convertAudio, decodeToMono, MINUET, PRELUDE, SAMPLE_RATE } from '../support/audio.js';
import { computePeak, subtractStems } from '../support/stems.js';

const range = { start: 5, end: 8 };
const samples = decodeToMono(MINUET);
const recording = { samples, sampleRate: SAMPLE_RATE };
const excerpt = { ...recording, samples: samples.slice(5 * SAMPLE_RATE, 8 * SAMPLE_RATE) };
const listTimes = ({ notes, beats, downbeats, chords, keys }) => [
  ...[...notes, ...chords].flatMap(({ start, end }) => [start, end]),
  ...beats,
  ...downbeats,
  ...keys.map(({ time }) => time),
];

describe('range', () => {
  test('the result is that of the excerpt, with the times of the whole file', async () => {
    const expected = await transcribe(excerpt, { downbeat: 1 });
    const reportedStarts = [];
    const onNotes = (notes) => reportedStarts.push(...notes.map(({ start }) => start));
    const result = await transcribe(recording, { range, downbeat: 6, keepAnalysis: true, onNotes });
    expect(expected.notes.length).toBeGreaterThan(5);
    expect(result).toMatchObject({ range, duration: 8, tempo: expected.tempo });
    expect(listTimes(result)).toEqual(
      listTimes(expected).map((time) => expect.closeTo(time + 5, 3)),
    );
    expect(reportedStarts.sort()).toEqual(
      result.notes.map(({ start }) => expect.closeTo(start, 2)),
    );
    expect(pickNotes(result).notes).toEqual(result.notes);
  });

  test('only that part of a file is read', async () => {
    const blob = await openAsBlob(convertAudio(PRELUDE, 'long.wav', '-af', 'aloop=9:1e6'));
    const slice = blob.slice.bind(blob);
    let readBytes = 0;
    blob.slice = (start, end) => {
      readBytes += end - start;
      return slice(start, end);
    };
    const { notes } = await transcribe(blob, { range: { start: 100, end: 102 } });
    expect(notes[0].start).toBeGreaterThanOrEqual(100);
    expect(readBytes / blob.size).toBeGreaterThan(0.005);
    expect(readBytes / blob.size).toBeLessThan(0.05);
  });

  test('a range is clamped to the end of a compressed file', async () => {
    const result = await transcribe(PRELUDE, { range: { start: 13, end: 9999 } });
    expect(result.duration).toBeCloseTo(decodeToMono(PRELUDE).length / SAMPLE_RATE, 2);
    expect(result.range).toEqual({ start: 13, end: result.duration });
  });

  test('stems cover the range, and given notes have the times of the whole file', async () => {
    const notes = await transcribe(recording, { range: { start: 3, end: 10 } });
    const { stems, rest, warnings, ...result } = await separate(recording, { range, notes });
    expect(warnings).toEqual([]);
    expect(result.range).toEqual(range);
    const listInnerStarts = (score) =>
      score.notes.map(({ start }) => start).filter((start) => start > 5 && start < 8);
    expect(listInnerStarts(result)).toEqual(listInnerStarts(notes));
    expect(rest.samples[0]).toHaveLength(excerpt.samples.length);
    expect(
      computePeak(subtractStems(excerpt.samples, [stems[0].samples[0], rest.samples[0]])),
    ).toBeLessThan(1e-5);
  });

  test.each([
    [{ range: [1, 2] }, '"range" must be an object'],
    [{ range: { start: -1 } }, '"start" must be a number from 0'],
    [{ range: { from: 1 } }, 'Unknown option "from"'],
    [{ range: { start: 2, end: 2 } }, 'not after its start'],
    [{ range: { start: 3 } }, 'the audio ends at 3 s'],
    [{ range: { start: 2 }, downbeat: 1 }, 'outside "range"'],
  ])('%j is rejected', async (options, message) => {
    await expect(transcribe(excerpt, options)).rejects.toMatchObject({
      code: 'BAD_OPTION',
      message: expect.stringContaining(message),
    });
  });
});

describe('the source "other"', () => {
  test('it has the notes and the sound that the named sources leave', async () => {
    const named = await separate(excerpt, { instruments: ['flute'] });
    const result = await separate(excerpt, { instruments: ['Other', 'flute'] });
    const listNotes = ({ notes }, index) =>
      notes.filter(({ source }) => source === index).map(({ start, pitch }) => [start, pitch]);
    expect(result.sources.map(({ name }) => name)).toEqual(['Other', 'flute']);
    expect(listNotes(result, 1)).toEqual(listNotes(named, 0));
    expect(listNotes(result, 0).length).toBeGreaterThan(1);
    const differences = [named.rest, named.stems[0]].map((stem, index) =>
      computePeak(subtractStems(stem.samples[0], result.stems[index].samples)),
    );
    expect([...differences, computePeak(result.rest.samples[0])]).toEqual([0, 0, 0]);
  });

  test.each([
    [{ instruments: ['other'] }],
    [{ instruments: ['flute', 'other', 'other'] }],
    [{ instruments: ['flute', 'other'], method: 'pet' }],
  ])('%j is rejected', async (options) => {
    await expect(transcribe(excerpt, options)).rejects.toThrow('"other"');
  });
});

test('restStart is the onset of a player who starts before the named ones', async () => {
  const { notes, sources } = await transcribe(excerpt);
  const lateNotes = notes.filter(({ start }) => start > 1);
  const { restStart } = await separate(excerpt, { notes: { notes: lateNotes, sources } });
  expect(restStart).toBeCloseTo(notes[0].start, 2);
});
