import * as fc from 'fast-check';
import { parseMidi } from 'midi-file';
import { fromMidi, toMidi, toSheet } from '../../dist/node.js';
import { closeToEach, createNote, createSequence } from '../support/scores.js';
import { listMarkValues, PIANO } from '../support/sheets.js';

const FLUTE = { name: 'flute', program: 73 };
const roundTrip = (score, options) => fromMidi(toMidi(score, options));
const listTimes = ({ notes }) => notes.flatMap(({ start, end }) => [start, end]);
const createSources = (count) =>
  createSequence(count, 1).map((index) => ({ name: `part ${index}`, program: 40 + index }));

describe('the pedal of several pianos', () => {
  const sources = [...PIANO, ...PIANO];

  test('a piano that does not use the pedal gets none', () => {
    const score = {
      sources,
      notes: [createNote(0, 2, 48, { release: 0.5 }), createNote(0.5, 0.7, 72, { source: 1 })],
      pedal: [{ start: 0.1, end: 2 }],
    };
    const pedalEventCounts = parseMidi(toMidi(score)).tracks.map(
      (track) => track.filter(({ controllerType }) => controllerType === 64).length,
    );
    expect(pedalEventCounts).toEqual([2, 0]);
    expect(listTimes(roundTrip(score))).toEqual(closeToEach(listTimes(score)));
    expect(roundTrip(score).pedal).toEqual([{ start: expect.closeTo(0.1), end: 2 }]);
    const pedalMarks = toSheet(score).parts.map(({ staves }) => listMarkValues(staves[1], 'pedal'));
    expect(pedalMarks).toEqual([['down', 'up'], []]);
  });

  test('overlapping pedals keep every release and end', () => {
    const notes = [
      createNote(0, 2, 48, { release: 0.5 }),
      createNote(0.2, 0.6, 72, { release: 0.6, source: 1 }),
      createNote(1, 3, 76, { release: 1.5, source: 1 }),
      createNote(2.2, 2.4, 50, { release: 2.4 }),
    ];
    const parsed = roundTrip({ sources, notes, pedal: [{ start: 0, end: 3 }] });
    expect(parsed.notes.flatMap(({ release, end }) => [release, end])).toEqual(
      closeToEach(notes.flatMap(({ release, end }) => [release, end])),
    );
  });

  test('a pedal that sustains no note is written once', () => {
    const score = { sources, notes: [], pedal: [{ start: 0, end: 1 }] };
    const events = parseMidi(toMidi(score)).tracks.flat();
    expect(events.filter(({ controllerType }) => controllerType === 64)).toHaveLength(2);
  });
});

describe('a note within a longer one of the same pitch', () => {
  const notes = [createNote(0, 4, 60), createNote(1, 1.5, 60)];

  test.each([false, true])('both keep their times, in one source (MPE: %s)', (mpe) => {
    const parsed = roundTrip({ notes, sources: [FLUTE] }, { mpe });
    expect(parsed.sources).toMatchObject([FLUTE]);
    expect(listTimes(parsed)).toEqual(closeToEach([0, 4, 1, 1.5]));
  });

  test('with no spare channel, the pitch sounds until the longer note ends', () => {
    const parsed = roundTrip({ notes, sources: createSources(15) });
    expect(listTimes(parsed)).toEqual(closeToEach([0, 1, 1, 4]));
  });
});

test.each([false, true])('no two of 40 sources share a port and channel (MPE: %s)', (mpe) => {
  const sources = createSources(40);
  const notes = sources.map((_, source) => createNote(0, 1, 30 + source, { source }));
  const bytes = toMidi({ notes, sources }, { mpe });
  const addresses = parseMidi(bytes).tracks.map((track) => {
    const { port } = track.find(({ type }) => type === 'portPrefix');
    return `${port} ${track.find(({ type }) => type === 'noteOn').channel}`;
  });
  expect(new Set(addresses).size).toBe(40);
  expect(fromMidi(bytes)).toMatchObject({
    sources,
    notes: notes.map(({ source }) => ({ source })),
  });
});

test('toMidi rejects more sources than 128 ports can hold', () => {
  expect(() => toMidi({ notes: [], sources: Array(1921).fill(FLUTE) })).toThrow('limit is 1920');
});

test('quantising gives the first note its full length, wherever the first beat is', () => {
  const property = fc.property(fc.nat(49), fc.integer({ min: 4, max: 30 }), (lead, length) => {
    const beats = createSequence(9, 0.5, lead / 100);
    const notes = [
      createNote(0, length / 100, 74),
      ...beats.map((start) => createNote(start, start + 0.45, 60)),
    ];
    const score = { notes, sources: [FLUTE], beats };
    const { start, end } = roundTrip(score, { quantise: true }).notes.find(
      ({ pitch }) => pitch === 74,
    );
    expect(end - start).toBeGreaterThan(0.015);
  });
  fc.assert(property, {
    seed: 1,
    numRuns: 40,
    examples: [
      [38, 4],
      [40, 4],
    ],
  });
});

test.each([
  ['4/4', 120, 10],
  ['2/1', 240, 23],
])('in %s at %i BPM, a note after %i hours keeps its time', (value, tempo, hours) => {
  const notes = [createNote(0, 1, 60), createNote(3600 * hours, 3600 * hours + 1, 62)];
  const bytes = toMidi({ notes, sources: [FLUTE], tempo, timeSignatures: [{ time: 0, value }] });
  const deltaTimes = parseMidi(bytes).tracks[0].map(({ deltaTime }) => deltaTime);
  expect(Math.max(...deltaTimes)).toBeLessThan(2 ** 28);
  expect(listTimes(fromMidi(bytes))).toEqual(closeToEach(listTimes({ notes })));
});

describe('the start of the file', () => {
  const listEvents = (bytes, eventType) =>
    parseMidi(bytes).tracks[0].filter(({ type }) => type === eventType);
  /** A note on each beat from `firstBeat`. Beat `pickupCount` is a downbeat. */
  const anyScore = fc
    .record({
      leadIn: fc.nat(300),
      tempo: fc.integer({ min: 50, max: 190 }),
      signature: fc.constantFrom(['2/4', 2], ['3/4', 3], ['4/4', 4], ['6/8', 2], ['12/8', 4]),
      pickupCount: fc.nat(1),
    })
    .map(({ leadIn, tempo, signature: [value, beatCount], pickupCount }) => {
      const beats = createSequence(17, 60 / tempo, leadIn / 100);
      return {
        notes: beats.slice(0, -1).map((start) => createNote(start, start + 0.2, 60)),
        sources: [FLUTE],
        tempo,
        beats,
        downbeats: beats.filter((_, beat) => beat % beatCount === pickupCount),
        timeSignatures: [{ time: 0, value }],
      };
    });
  const listSignatures = (bytes) =>
    listEvents(bytes, 'timeSignature').map(
      ({ numerator, denominator }) => `${numerator}/${denominator}`,
    );

  test('the only time signature is that of the music, and the notes and beats keep their times', () => {
    const property = fc.property(anyScore, fc.boolean(), (score, quantise) => {
      const bytes = toMidi(score, { quantise });
      expect(listSignatures(bytes)).toEqual([score.timeSignatures[0].value]);
      const tempi = listEvents(bytes, 'setTempo').map(
        ({ microsecondsPerBeat }) => 60e6 / microsecondsPerBeat,
      );
      expect(tempi.length).toBeLessThanOrEqual(3);
      expect(tempi[0]).toBeLessThanOrEqual(Math.max(301, 1.51 * tempi.at(-1)));
      const { notes, downbeats } = fromMidi(bytes);
      expect(notes.map(({ start }) => start)).toEqual(closeToEach(score.beats.slice(0, -1)));
      const laterDownbeats = downbeats.filter((time) => time > score.beats[0] - 0.01);
      expect(laterDownbeats.slice(0, 3)).toEqual(closeToEach(score.downbeats.slice(0, 3)));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('with alignToBar, the bar of the first note starts at tick 0, at the tempo of the music', () => {
    const property = fc.property(anyScore, (score) => {
      const bytes = toMidi(score, { alignToBar: true });
      expect(listSignatures(bytes)).toEqual([score.timeSignatures[0].value]);
      expect(listEvents(bytes, 'setTempo')).toHaveLength(1);
      const { notes, tempo, metre } = fromMidi(bytes);
      const paddingBeats = score.downbeats[0] === score.beats[0] ? 0 : metre - 1;
      const beatSeconds = 60 / score.tempo;
      expect(tempo).toBe(score.tempo);
      expect(notes.map(({ start }) => start)).toEqual(
        closeToEach(createSequence(16, beatSeconds, paddingBeats * beatSeconds)),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('a first beat that was clamped to time zero does not change the tempo', () => {
    const beats = createSequence(17, 0.5, -0.04).with(0, 0);
    const bytes = toMidi(
      { notes: [createNote(0, 7, 60)], sources: [FLUTE], beats },
      { alignToBar: true },
    );
    expect(listEvents(bytes, 'setTempo')).toMatchObject([{ microsecondsPerBeat: 500_000 }]);
    expect(fromMidi(bytes).notes[0].start).toBeCloseTo(0.04, 3);
  });
});

test('parts selects tracks, which keep the bars of the full score', () => {
  const notes = [createNote(1, 2, 60), createNote(6, 7, 62, { source: 1 })];
  const score = { notes, sources: createSources(2), beats: createSequence(14, 0.5, 1) };
  expect(roundTrip(score, { parts: [1], alignToBar: true })).toMatchObject({
    sources: [{ name: 'part 1' }],
    notes: [{ start: 5, pitch: 62 }],
  });
  expect(() => toMidi(score, { parts: [2] })).toThrow('"parts" must be a list of indices');
});

test('bends are thinned to within 10 cents of the curve, or omitted', () => {
  const bend = createSequence(100, 1).map((point) =>
    Math.round(40 * Math.sin(point / 12) + 3 * Math.sin(point * 2)),
  );
  const score = { notes: [createNote(0, 2, 60, { bend })], sources: [FLUTE] };
  const countBends = (options) =>
    parseMidi(toMidi(score, options)).tracks[0].filter(({ type }) => type === 'pitchBend').length;
  expect(countBends()).toBeLessThan(15);
  expect(countBends({ bends: false })).toBe(0);
  const errors = roundTrip(score).notes[0].bend.map((cents, point) =>
    Math.abs(cents - bend[point]),
  );
  expect(errors).toHaveLength(100);
  expect(Math.max(...errors)).toBeLessThanOrEqual(10.5);
});
