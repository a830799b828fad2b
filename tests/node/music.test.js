import { pickNotes, toMusicXml, transcribe } from '../../dist/node.js';
import { convertAudio, MINUET, PRELUDE, SAMPLE_RATE, synthesizeTones } from '../support/audio.js';

const minuet = await transcribe(MINUET, { keepAnalysis: true });

test('the minuet is detected as G major in triple time, at a constant tempo', () => {
  expect(minuet).toMatchObject({ tempo: 125, metre: 3, key: 'G major', pedal: [] });
  minuet.downbeats
    .slice(0, 16)
    .forEach((time, bar) => expect(Math.abs(time - 0.3 - 1.44 * bar)).toBeLessThan(0.07));
  expect(minuet.notes.filter((note) => 'release' in note)).toEqual([]);
});

test('beats track a ritardando', async () => {
  const times = Array.from({ length: 32 }, (_, beat) => 0.3 + 0.5 * beat + 0.003 * beat * beat);
  const notes = times.flatMap((start, beat) => [
    { start, end: start + 0.45, pitch: [48, 53, 55, 48][(beat >> 2) % 4] },
    { start, end: start + 0.2, pitch: 72 + (beat % 3) * 2 },
    { start: start + 0.25 + 0.003 * beat, end: start + 0.45, pitch: 67 },
  ]);
  const { beats } = await transcribe({
    samples: synthesizeTones(notes, 20),
    sampleRate: SAMPLE_RATE,
  });
  const detected = beats.filter((time) => time > 0.2 && time < times.at(-1) + 0.1);
  expect(detected).toEqual(times.map((time) => expect.closeTo(time, 1)));
});

test('fermatas lengthen their beats, and the metre is unchanged', async () => {
  const [C, F, G] = [
    [48, 64, 67],
    [53, 65, 69],
    [43, 62, 71],
  ];
  const phrase = [C, C, C, C, F, F, F, F, G, G, G, G, C];
  let start = 0.3;
  const downbeats = [];
  const notes = [...phrase, G, G, G, ...phrase, G, G, G, ...phrase].flatMap((chord, beat) => {
    const [from, length] = [start, beat % 16 === 12 ? 1.7 : 0.6];
    start += length;
    if (beat % 4 === 0) downbeats.push(from);
    return chord.map((pitch) => ({ pitch, start: from, end: from + length - 0.1 }));
  });
  const result = await transcribe({
    samples: synthesizeTones(notes, 31, SAMPLE_RATE, { decay: 1 }),
    sampleRate: SAMPLE_RATE,
  });
  expect(result).toMatchObject({ metre: 4, key: 'C major', tempo: expect.closeTo(100, 0) });
  expect(result.downbeats.slice(0, 12)).toEqual(downbeats.map((time) => expect.closeTo(time, 1)));
  // Two fermatas precede further notes, and each is marked on both of a piano's staves.
  const onPiano = { ...result, sources: [{ name: 'piano', program: 0 }] };
  expect(toMusicXml(onPiano).match(/<fermata/g)).toHaveLength(4);
});

test('tempo, steady, metre and key options are applied, and do not change the notes', async () => {
  const result = await transcribe(MINUET, { tempo: 75, steady: true, metre: 2, key: 'ebm' });
  expect(result).toMatchObject({ tempo: 75, metre: 2, key: 'Eb minor', notes: minuet.notes });
  expect(result.beats[20] - result.beats[0]).toBeCloseTo(16, 3);
  await expect(transcribe(MINUET, { key: 'H dur' })).rejects.toThrow('"key" must be a key such as');
});

test('a note with vibrato gets a bend curve, and a steady note does not', async () => {
  const computeCents = (seconds) =>
    seconds < 1.5 ? 40 * Math.sin(2 * Math.PI * 5.5 * seconds) : 0;
  let phase = 0;
  const samples = new Float32Array(4 * SAMPLE_RATE).map((_, i) => {
    phase += (2 * Math.PI * 440 * 2 ** (computeCents(i / SAMPLE_RATE) / 1200)) / SAMPLE_RATE;
    return (i / SAMPLE_RATE) % 2 < 1.5
      ? [1, 2, 3, 4, 5].reduce((sum, k) => sum + (0.1 * Math.sin(k * phase)) / k, 0)
      : 0;
  });
  const { notes, tuningCents } = await transcribe({ samples, sampleRate: SAMPLE_RATE });
  const errors = notes[0].bend.map((value, index) =>
    Math.abs(value + tuningCents - computeCents(notes[0].start + index / 50)),
  );
  expect(errors.sort((a, b) => a - b)[errors.length >> 1]).toBeLessThan(10);
  expect(notes.at(-1)).not.toHaveProperty('bend');
});

test('piano notes have a release and no bend, even with tape wow', async () => {
  const { notes } = await transcribe(convertAudio(PRELUDE, 'tape.wav', '-af', 'vibrato=2:0.1'), {
    instruments: ['piano'],
  });
  expect(
    notes.every((note) => note.release > note.start && note.release <= note.end && !note.bend),
  ).toBe(true);
});

test('pickNotes on a stored analysis gives the same notes by default, and follows its options', async () => {
  const stored = JSON.parse(JSON.stringify(minuet));
  expect(pickNotes(stored).notes).toEqual((await transcribe(MINUET)).notes);
  const counts = [0, 0.5, 1].map((sensitivity) => pickNotes(stored, { sensitivity }).notes.length);
  expect(counts[0]).toBeLessThan(counts[1]);
  expect(counts[1]).toBeLessThan(counts[2]);
  const options = { shortestNote: 0.3, lowestPitch: 60, highestPitch: 72 };
  const expected = minuet.notes.filter(
    ({ start, end, pitch }) => end - start >= 0.3 && pitch >= 60 && pitch <= 72,
  );
  expect(pickNotes(stored, options).notes).toEqual(expected);
  expect((await transcribe(MINUET, options)).notes).toEqual(expected);
  expect(() => pickNotes({ ...stored, analysis: undefined })).toThrow('keepAnalysis');
});
