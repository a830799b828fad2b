import { parseMidi } from 'midi-file';
import { analyseNotes, listBars, toMidi, transcribe } from '../../dist/node.js';
import { generateWhiteNoise, PRELUDE, SAMPLE_RATE } from '../support/audio.js';
import { closeToEach, createNote, createSequence } from '../support/scores.js';
import { createTune, warpTune } from '../support/tunes.js';

const analyse = ({ notes, sources }, options) => analyseNotes({ notes, sources }, options);
const listValues = (changes) => changes.map(({ value }) => value);
const selectWithin = (times, { beats, end }) =>
  times.filter((time) => time > beats[0] - 0.1 && time < end - 0.1);

function expectBeatsToMatch(music, result) {
  expect(selectWithin(result.beats, music)).toEqual(closeToEach(music.beats, 1));
  expect(selectWithin(result.downbeats, music)).toEqual(closeToEach(music.downbeats, 1));
}

const createTripletOnsets = (beats) => createSequence(3 * beats, 1 / 3);
const applyRubato = (time) => time + 0.35 * Math.sin(time / 2.3);

test.each([
  ['3/4', { beatsPerBar: 3, tempo: 120, melodyOnsets: [0, 1, 1.5, 2], barCount: 16 }],
  ['4/4', { tempo: 90, melodyOnsets: [0, 1, 2, 7 / 3, 8 / 3, 3] }],
  ['6/8', { beatsPerBar: 2, melodyOnsets: createTripletOnsets(2), barCount: 16 }],
  ['9/8', { beatsPerBar: 3, tempo: 80, melodyOnsets: createTripletOnsets(3) }],
  ['12/8', { tempo: 70, melodyOnsets: createTripletOnsets(4) }],
  ['5/4', { beatsPerBar: 5, tempo: 120, melodyOnsets: [0, 1, 1.5, 2, 3, 4] }],
  ['7/8', { beatsPerBar: 7, tempo: 240, chordOnsets: [2, 4], barCount: 16 }],
])('%s is detected, with its beats and downbeats', async (signature, section) => {
  const music = createTune([section]);
  const result = await analyse(music);
  expect(listValues(result.timeSignatures)).toEqual([signature]);
  expect(result).toMatchObject({ tempo: section.tempo ?? 100, swing: false, key: 'C major' });
  expectBeatsToMatch(music, result);
});

test('a tempo change is tracked', async () => {
  const melodyOnsets = [0, 1, 1.5, 2, 3];
  const music = createTune([90, 130].map((tempo) => ({ tempo, melodyOnsets })));
  expectBeatsToMatch(music, await analyse(music));
});

test('a metre change is tracked', async () => {
  const music = createTune([3, 4].map((beatsPerBar) => ({ beatsPerBar, tempo: 120 })));
  const result = await analyse(music);
  expectBeatsToMatch(music, result);
  expect(result.timeSignatures).toEqual([
    { time: expect.closeTo(0.5), value: '3/4' },
    { time: expect.closeTo(12.5), value: '4/4' },
  ]);
});

test('a key change is placed on its downbeat', async () => {
  const result = await analyse(createTune([0, 3].map((tonic) => ({ tonic, barCount: 16 }))));
  expect(listValues(result.keys)).toEqual(['C major', 'Eb major']);
  expect(result.keys[1].time).toBeCloseTo(0.5 + 16 * 2.4);
});

test('with off-beat chords, the beats follow the bass and the melody', async () => {
  const music = createTune([{ chordOnsets: [0.5, 1.5, 2.5, 3.5] }]);
  expectBeatsToMatch(music, await analyse(music));
});

test('a note before the first downbeat is a pickup', async () => {
  const music = createTune([{}], 1.5);
  music.notes.unshift(createNote(0.9, 1.45, 67));
  const result = await analyse(music);
  expectBeatsToMatch(music, result);
  expect(listBars(result).find(({ end }) => end > 1)).toMatchObject({ number: 0 });
});

test('swung drums give swing in simple time', async () => {
  const music = createTune([
    { tempo: 140, barCount: 16, melodyOnsets: [0, 2 / 3, 1, 2, 8 / 3, 3, 11 / 3] },
  ]);
  const createHit = (time, key) => createNote(time, time + 0.1, key, { source: 1 });
  const hits = music.beats.flatMap((time, beat) =>
    beat % 2
      ? [createHit(time, 51), createHit(time, 38), createHit(time + 2 / 7, 51)]
      : [createHit(time, 51), createHit(time, 36)],
  );
  const result = await analyse({
    notes: [...music.notes, ...hits],
    sources: [...music.sources, { name: 'drums', program: 0, role: 'drums' }],
  });
  expect(result).toMatchObject({ swing: true, timeSignatures: [{ value: '4/4' }] });
  expectBeatsToMatch(music, result);
});

test.each([80, 100, 132])('half notes at %i bpm have no swing', async (tempo) => {
  const { notes, sources } = createTune([{ tempo, melodyOnsets: [0, 2], chordOnsets: [0, 2] }]);
  expect((await analyse({ notes, sources })).swing).toBe(false);
});

test('bars of eighth-note triplets among bars of eighths stay in simple time', async () => {
  const sections = [createSequence(8, 0.5), createTripletOnsets(4)].map((melodyOnsets) => ({
    barCount: 4,
    melodyOnsets,
  }));
  const music = createTune([...sections, ...sections]);
  const result = await analyse(music);
  expect(listValues(result.timeSignatures)).toEqual(['4/4']);
  expect(result).toMatchObject({ tempo: 100, swing: false });
  expectBeatsToMatch(music, result);
});

test.each([86, 97, 123])('a drum loop at %i bpm has one metre', async (tempo) => {
  const notes = createSequence(8 * 64, 30 / tempo, 0.3).flatMap((time, step) =>
    [42, ...(step % 2 ? [] : [step % 4 ? 38 : 36])].map((key) => createNote(time, time + 0.1, key)),
  );
  const result = await analyse({ notes, sources: [{ name: 'drums', program: 0, role: 'drums' }] });
  expect(result.timeSignatures).toHaveLength(1);
  expect(result.tempo).toBe(tempo);
});

test('music recorded to a click gets one exact tempo', async () => {
  const music = createTune([{ tempo: 117, barCount: 120, melodyOnsets: [0, 1, 1.5, 2, 3] }]);
  const result = await analyse(warpTune(music, (time) => time + 0.018 * Math.sin(97 * time)));
  expect(result.tempo).toBe(117);
  expect(selectWithin(result.beats, music)).toEqual(closeToEach(music.beats, 2));
  const tempi = parseMidi(toMidi(result)).tracks[0].filter(({ type }) => type === 'setTempo');
  expect(tempi.at(-1).microsecondsPerBeat).toBeCloseTo(60e6 / 117, -1);
  // Only the lead-in may need a separate tempo.
  expect(tempi.length).toBeLessThanOrEqual(2);
});

test('beats are continuous across the section boundaries of a long performance', async () => {
  const music = warpTune(
    createTune([{ barCount: 440, melodyOnsets: [0, 1, 1.5, 2, 3] }]),
    applyRubato,
  );
  expectBeatsToMatch(music, await analyse(music));
});

describe('hints', () => {
  const music = warpTune(
    createTune([{ barCount: 16, melodyOnsets: [0, 0.5, 1, 2, 2.5, 3] }]),
    applyRubato,
  );

  test('passing the detected tempo does not change the beats', async () => {
    const detected = await analyse(music);
    expectBeatsToMatch(music, detected);
    expect((await analyse(music, { tempo: detected.tempo })).beats).toEqual(detected.beats);
  });

  test('tempo selects the metrical level, and the beats still follow the rubato', async () => {
    const halves = music.beats.filter((_, beat) => beat % 2 === 0);
    expect(selectWithin((await analyse(music, { tempo: 52 })).beats, music)).toEqual(
      closeToEach(halves, 1),
    );
    const eighths = selectWithin((await analyse(music, { tempo: 190 })).beats, music);
    expect(eighths.filter((_, index) => index % 2 === 0)).toEqual(closeToEach(music.beats, 1));
  });

  test.each([84, 120])('the beats follow a player at 100 when tempo is %i', async (tempo) => {
    expectBeatsToMatch(music, await analyse(music, { tempo }));
  });

  test('steady gives evenly spaced beats', async () => {
    const { beats, tempo } = await analyse(music, { tempo: 75, steady: true });
    expect(tempo).toBe(75);
    expect(beats).toEqual(closeToEach(createSequence(beats.length, 0.8, beats[0]), 3));
  });

  test('downbeat shifts every bar line', async () => {
    const { downbeats } = await analyse(music, { downbeat: music.beats[9], metre: 4 });
    const seconds = music.beats.filter((_, beat) => beat % 4 === 1);
    expect(selectWithin(downbeats, music)).toEqual(closeToEach(seconds, 1));
  });

  test.each([5, '2/2', '3/8', '11/8'])('metre %s applies to every bar', async (metre) => {
    const result = await analyse(music, { metre });
    expect(listValues(result.timeSignatures)).toEqual([metre === 5 ? '5/4' : metre]);
  });

  test('metre also applies across a short bar and a passage in triplets', async () => {
    const triplets = { barCount: 16, melodyOnsets: createTripletOnsets(4) };
    const sections = [{ barCount: 16 }, { barCount: 1, beatsPerBar: 2 }, triplets];
    expect((await analyse(createTune(sections), { metre: 4 })).timeSignatures).toHaveLength(1);
  });
});

test("the prelude's downbeats are at its chord changes", async () => {
  const { downbeats, key } = await transcribe(PRELUDE);
  expect(key).toBe('C major');
  expect(downbeats.slice(0, 8)).toEqual(closeToEach(createSequence(8, 1.76, 0.3), 1));
});

test('beats are detected in audio of drums alone', async () => {
  const samples = new Float32Array(16 * SAMPLE_RATE);
  const noise = generateWhiteNoise(1, 1);
  const addHit = (time, decay, sound) => {
    for (let i = 0; i < 0.2 * SAMPLE_RATE; i++)
      samples[Math.round(time * SAMPLE_RATE) + i] +=
        sound(i) * Math.exp((-decay * i) / SAMPLE_RATE);
  };
  const beats = createSequence(28, 60 / 110, 0.4);
  beats.forEach((time, beat) => {
    if (beat % 2) addHit(time, 25, (i) => 0.3 * noise[i]);
    else addHit(time, 30, (i) => 0.6 * Math.sin(40 * Math.log1p(i / 2000)));
    for (const late of [0, 30 / 110])
      addHit(time + late, 90, (i) => 0.05 * (noise[i + 1] - noise[i]));
  });
  const result = await transcribe({ samples, sampleRate: SAMPLE_RATE });
  expect(result.tempo).toBe(110);
  expect(selectWithin(result.beats, { beats, end: 15.5 })).toEqual(closeToEach(beats, 1));
});
