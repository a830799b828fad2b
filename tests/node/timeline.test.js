import tonejs from '@tonejs/midi';
import * as fc from 'fast-check';
import { parseMidi } from 'midi-file';
import { fromMidi, listBars, rebar, toMidi, toMusicXml, toResult, toSvg } from '../../dist/node.js';
import { closeToEach, createNote, createSequence, createWaltz } from '../support/scores.js';

const beats = createSequence(26, 0.48, 0.3);
const result = toResult({ ...createWaltz(8, 0.48, 0.3), beats, metre: 3, key: 'G major' });
const parseMidiHeader = (score) => new tonejs.Midi(toMidi(score)).header;
const formatBars = (score) =>
  listBars(score).map(({ number, timeSignature }) => `${number}:${timeSignature}`);

/** A pickup, two bars of 3/4, two of 6/8 in a new key, and then 2/2. */
const changingScore = {
  sources: result.sources,
  notes: [createNote(0.2, 0.6, 60), createNote(7, 7.6, 62)],
  beats: createSequence(17, 0.5, 0.2),
  downbeats: [0.7, 2.2, 3.7, 4.7, 5.7, 6.7, 7.7],
  timeSignatures: [
    { time: 0.7, value: '3/4' },
    { time: 3.7, value: '6/8' },
    { time: 5.7, value: '2/2' },
  ],
  keys: [
    { time: 0.7, value: 'F major' },
    { time: 3.7, value: 'B minor' },
  ],
};

test('toResult fills in every field, and is idempotent', () => {
  expect(result).toMatchObject({
    version: 1,
    tempo: 125,
    sources: [{ role: 'harmony' }],
    timeSignatures: [{ time: 0.3, value: '3/4' }],
    keys: [{ time: 0.3, value: 'G major' }],
    downbeats: closeToEach(createSequence(9, 1.44, 0.3)),
  });
  expect(result.notes[0]).toMatchObject({ confidence: 1, cents: 0 });
  expect(toResult(result)).toEqual(result);
});

test('listBars numbers bars from the first note, and gives their signatures and keys', () => {
  expect(formatBars(changingScore).slice(0, 6)).toEqual([
    '0:3/4',
    '1:3/4',
    '2:3/4',
    '3:6/8',
    '4:6/8',
    '5:2/2',
  ]);
  expect(listBars(changingScore)[3]).toMatchObject({
    start: 3.7,
    end: 4.7,
    beats: [3.7, 4.2],
    key: 'B minor',
  });
  const late = { ...changingScore, notes: [createNote(2.19, 3, 60)] };
  expect(formatBars(late).slice(0, 3)).toEqual(['-1:3/4', '0:3/4', '1:3/4']);
});

test('metre and key changes round-trip through MIDI', () => {
  const matchChanges = (changes) =>
    changes.map(({ time, value }) => ({ time: expect.closeTo(time), value }));
  const parsed = fromMidi(toMidi(changingScore));
  expect(parsed).toMatchObject({
    tempo: 120,
    timeSignatures: matchChanges(changingScore.timeSignatures),
    keys: matchChanges(changingScore.keys),
  });
  expect(parsed.downbeats.slice(0, 7)).toEqual(closeToEach(changingScore.downbeats));
  expect(parsed.beats.slice(1, 16)).toEqual(closeToEach(changingScore.beats.slice(1, 16)));
  expect(
    parseMidiHeader(changingScore)
      .tempos.map(({ bpm }) => Math.round(bpm))
      .slice(-3),
  ).toEqual([120, 180, 240]);
});

test('chords are written as MIDI markers', () => {
  const chords = [{ start: 0.3, end: 1.74, label: 'Bb:min7', name: 'B♭m7' }];
  const markers = parseMidi(toMidi({ ...result, chords })).tracks[0].filter(
    ({ type }) => type === 'marker',
  );
  expect(markers.map(({ text }) => Buffer.from(text, 'latin1').toString())).toEqual(['B♭m7']);
});

describe('an edit of one field affects every export', () => {
  test.each([
    ['metre', { metre: 2 }],
    ['timeSignatures', { timeSignatures: [{ time: 0, value: '2/4' }] }],
    ['downbeats', { downbeats: createSequence(13, 0.96, 0.3) }],
  ])('%s', (_, edit) => {
    const edited = { ...result, ...edit };
    expect(
      listBars(edited)
        .slice(1, 13)
        .map(({ start }) => start),
    ).toEqual(closeToEach(createSequence(12, 0.96, 0.3)));
    expect(fromMidi(toMidi(edited)).timeSignatures[0].value).toBe('2/4');
    expect(toMusicXml(edited)).toMatch(/<time>\s*<beats>2</);
    expect(toSvg(edited).match(/#c9ccd4/g)).toHaveLength(13);
  });

  test('a metre or key that occurs in only one bar', () => {
    const downbeats = [0, 3, 6, 8, 11, 14, 17, 20, 23].map((beat) => beats[beat]);
    const keys = [...result.keys, { time: beats[23], value: 'E minor' }];
    const uneven = toResult({ ...result, downbeats, keys });
    expect(uneven.timeSignatures.map(({ value }) => value)).toEqual(['3/4', '2/4', '3/4']);
    expect(uneven.keys).toHaveLength(2);
    expect(toResult({ ...uneven, metre: 2, key: 'Em' })).toMatchObject({
      timeSignatures: [{ value: '2/4' }],
      keys: [{ value: 'E minor' }],
    });
  });

  test('tempo', () => {
    const edited = { ...result, tempo: 62 };
    const { header, tracks } = new tonejs.Midi(toMidi(edited));
    expect(header.tempos.at(-1).bpm).toBeCloseTo(62, 1);
    expect(tracks[0].notes.map(({ time }) => time)).toEqual(
      closeToEach(result.notes.map(({ start }) => start)),
    );
    expect(toMusicXml(edited)).toContain('<per-minute>62<');
    expect(listBars(edited)[1]).toMatchObject({ start: 0.3, end: expect.closeTo(0.3 + 180 / 62) });
  });

  test('key', () => {
    const edited = { ...result, key: 'Eb major' };
    expect(parseMidiHeader(edited).keySignatures).toMatchObject([{ key: 'Eb' }]);
    expect(toMusicXml(edited)).toContain('<fifths>-3<');
  });
});

test('rebar() moves the bar lines, or changes the metre and key from a bar on', () => {
  expect(rebar(result, { downbeat: 5.1 }).downbeats).toEqual(
    closeToEach(createSequence(9, 1.44, 0.78)),
  );
  expect(rebar(result, { metre: '6/8' })).toMatchObject({
    metre: 2,
    timeSignatures: [{ value: '6/8' }],
    beats: result.beats,
  });
  const later = rebar(result, { metre: 5, key: 'Em', from: 3.5 });
  expect(later.downbeats).toEqual(closeToEach([0.3, 1.74, ...createSequence(4, 2.4, 3.18)]));
  expect(later).toMatchObject({
    notes: result.notes,
    timeSignatures: [{ value: '3/4' }, { time: 3.18, value: '5/4' }],
    keys: [{ value: 'G major' }, { time: 3.18, value: 'E minor' }],
  });
  expect(() => rebar(result, { metre: '6/7' })).toThrow('"metre" must be');
});

test('for random beats and metres, toResult is idempotent and MIDI preserves notes and downbeats', () => {
  const anyScore = fc.record({
    gaps: fc.array(fc.integer({ min: 25, max: 120 }), { minLength: 30, maxLength: 40 }),
    leadInCentiseconds: fc.nat(24),
    metres: fc.array(fc.constantFrom('2/4', '3/4', '5/4', '6/8', '12/8', '7/8', '2/2'), {
      minLength: 2,
      maxLength: 2,
    }),
    pickupBeats: fc.nat(3),
  });
  const property = fc.property(anyScore, ({ gaps, leadInCentiseconds, metres, pickupBeats }) => {
    const times = gaps.reduce(
      (all, gap) => [...all, all.at(-1) + gap / 100],
      [leadInCentiseconds / 100],
    );
    const notes = times.slice(0, -1).map((start) => createNote(start, start + 0.2, 60));
    const first = rebar(
      { notes, sources: result.sources, beats: times },
      { metre: metres[0], downbeat: times[pickupBeats] },
    );
    const score = toResult(rebar(first, { metre: metres[1], from: times[16] }));
    expect(toResult(score)).toEqual(score);
    const parsed = fromMidi(toMidi(score));
    expect(parsed.notes.map(({ start }) => start)).toEqual(
      closeToEach(notes.map(({ start }) => start)),
    );
    const selectInterior = (downbeats) =>
      downbeats.filter((time) => time > times[4] - 0.1 && time < times.at(-2) - 0.1);
    expect(selectInterior(parsed.downbeats)).toEqual(closeToEach(selectInterior(score.downbeats)));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
