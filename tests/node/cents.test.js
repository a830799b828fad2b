import { createTranscriber, transcribe } from '../../dist/node.js';
import { SAMPLE_RATE, synthesizeTones } from '../support/audio.js';
import { createNoteSequence } from '../support/sounds.js';

const MODES = [
  ['file mode', {}],
  ['live mode', { live: true }],
];
const getExactPitches = ({ notes, tuningCents }) =>
  notes.map(({ pitch, cents }) => pitch + (tuningCents + cents) / 100);
const closeToWithinFiveCents = (pitches) => pitches.map((pitch) => expect.closeTo(pitch, 1));

describe.each(MODES)('in %s', (_, options) => {
  test.each([
    [8, [33.2, 40, 44.75, 57.07, 64, 68.68, 76.3, 88, 95.85]],
    [1, [52.2, 57, 63.75, 69.1, 81, 92.7]],
  ])('steady tones of %d partials are measured within five cents', async (harmonics, pitches) => {
    const samples = synthesizeTones(
      createNoteSequence(pitches, 1, 0.8),
      pitches.length,
      SAMPLE_RATE,
      { harmonics, decay: 0 },
    );
    const result = await transcribe({ samples, sampleRate: SAMPLE_RATE }, options);
    expect(getExactPitches(result)).toEqual(closeToWithinFiveCents(pitches));
  });
});

test('each note of a chord has its own cents', async () => {
  const pitches = [48, 63.86, 70.2];
  const samples = synthesizeTones(
    pitches.map((pitch) => ({ pitch, start: 0.3, end: 1.5 })),
    2,
  );
  const actual = getExactPitches(await transcribe({ samples, sampleRate: SAMPLE_RATE }));
  expect(actual.sort()).toEqual(closeToWithinFiveCents(pitches));
});

test('cents are relative to tuningCents in a result, and to A = 440 Hz in a stream', async () => {
  const samples = synthesizeTones(createNoteSequence([60.3, 64.3, 67.3, 72.3], 0.5), 2.5);
  const result = await transcribe({ samples, sampleRate: SAMPLE_RATE });
  expect(result.tuningCents).toBeCloseTo(30, -1);
  expect(result.notes.map(({ cents }) => cents)).toEqual(Array(4).fill(expect.closeTo(0, -1)));
  const stream = await createTranscriber({ sampleRate: SAMPLE_RATE });
  const notes = [...stream.push(samples), ...stream.flush()];
  expect(notes.map(({ cents }) => cents)).toEqual(Array(4).fill(expect.closeTo(30, -1)));
});

test('tuningCents is 0 when the notes are detuned by different amounts', async () => {
  const pitches = [60.3, 61.9, 64.4, 64.75, 67.2, 69.45, 66.95, 65.1, 63.65, 62.25];
  const samples = synthesizeTones(createNoteSequence(pitches, 0.5, 0.45), 5.5, SAMPLE_RATE, {
    decay: 0,
    harmonics: 4,
  });
  const result = await transcribe({ samples, sampleRate: SAMPLE_RATE });
  expect(result.tuningCents).toBe(0);
  expect(result.notes.map(({ pitch }) => pitch)).toEqual(pitches.map(Math.round));
});

function synthesizeVibrato(pitches, cents) {
  let phase = 0;
  return new Float32Array(1.5 * SAMPLE_RATE * pitches.length).map((_, i) => {
    const [index, time] = [Math.floor(i / SAMPLE_RATE / 1.5), (i / SAMPLE_RATE) % 1.5];
    const pitch = pitches[index] + (cents / 100) * Math.sin(2 * Math.PI * 5.8 * time);
    phase += (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / SAMPLE_RATE;
    const wave = [1, 2, 3, 4, 5, 6].reduce((sum, k) => sum + Math.sin(k * phase) / k, 0);
    return 0.1 * wave * Math.max(0, Math.min(1, 50 * time, 50 * (1.2 - time)));
  });
}

test.each([40, 60, 80, 100])('vibrato of %d cents does not bias tuningCents', async (depth) => {
  const samples = synthesizeVibrato([55, 59, 62, 69, 74], depth);
  const { notes, tuningCents } = await transcribe({ samples, sampleRate: SAMPLE_RATE });
  expect(notes.length).toBeGreaterThanOrEqual(5);
  expect(Math.abs(tuningCents)).toBeLessThan(10);
});
