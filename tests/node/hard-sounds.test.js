// Signals that tend to cause false or missed notes.
import { join } from 'node:path';
import { transcribe } from '../../dist/node.js';
import {
  computeNoteF1,
  generateWhiteNoise,
  SAMPLE_RATE,
  generateRoomNoise,
  ROOT,
  synthesizeTones,
} from '../support/audio.js';
import { createNoteSequence } from '../support/sounds.js';

const transcribeSamples = (samples, options) =>
  transcribe({ samples, sampleRate: SAMPLE_RATE }, options);
const pitchToHz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);
const mixSignals = (...signals) =>
  signals[0].map((_, i) => signals.reduce((total, signal) => total + signal[i], 0));
const MODES = [
  ['in file mode', {}],
  ['in live mode', { live: true }],
];

function synthesizeVibrato(notes, seconds, cents) {
  let phase = 0;
  return new Float32Array(seconds * SAMPLE_RATE).map((_, i) => {
    const time = i / SAMPLE_RATE;
    const note = notes.find(({ start, end }) => time >= start && time < end);
    if (!note) return 0;
    const deviation = (cents / 100) * Math.sin(2 * Math.PI * 5.5 * (time - note.start));
    phase += (2 * Math.PI * pitchToHz(note.pitch + deviation)) / SAMPLE_RATE;
    const wave = [1, 2, 3, 4, 5, 6].reduce((total, k) => total + Math.sin(k * phase) / k, 0);
    return 0.1 * wave * Math.min(1, 40 * (time - note.start), 40 * (note.end - time));
  });
}

test.each([60, 100])('vibrato of %d cents is a bend of one note', async (cents) => {
  const expected = createNoteSequence([55, 62, 65, 70, 74], 1.5, 1.2);
  const { notes, tuningCents } = await transcribeSamples(synthesizeVibrato(expected, 8, cents));
  expect(computeNoteF1(expected, notes)).toBe(1);
  expect(Math.abs(tuningCents)).toBeLessThan(10);
  for (const { bend } of notes)
    expect(Math.max(...bend) - Math.min(...bend)).toBeGreaterThan(cents);
});

test.each(MODES)('speech gives at most 4 notes %s', async (_, options) => {
  const { notes } = await transcribe(join(ROOT, 'tests/fixtures/unseen/speech.mp3'), options);
  expect(notes.length).toBeLessThanOrEqual(4);
});

test.each(MODES)("a drum machine's ringing kick gives no notes %s", async (_, options) => {
  const whiteNoise = generateWhiteNoise(8, 1);
  const loop = whiteNoise.map((value, i) => {
    const [kick, snare] = [(i / SAMPLE_RATE) % 0.75, (i / SAMPLE_RATE + 0.5) % 1];
    const phase = 2 * Math.PI * 54 * (kick + 0.012 * (1 - Math.exp(-kick / 0.012)));
    const kickTone = Math.tanh(1.5 * Math.sin(phase) * Math.exp(-kick / 0.7));
    return 0.4 * kickTone + value * (0.3 * Math.exp(-kick / 0.008) + 0.2 * Math.exp(-snare / 0.05));
  });
  expect((await transcribeSamples(loop, options)).notes).toEqual([]);
});

test.each([50, 60])('%d Hz hum in noise of the same level gives no notes', async (frequencyHz) => {
  const room = generateRoomNoise(10);
  const hum = room.map((_, i) =>
    [1, 2, 3].reduce(
      (total, k) => total + Math.sin((2 * Math.PI * frequencyHz * k * i) / SAMPLE_RATE) / k,
      0,
    ),
  );
  expect(
    (
      await transcribeSamples(
        mixSignals(
          room,
          hum.map((value) => 0.035 * value),
        ),
      )
    ).notes,
  ).toEqual([]);
});

test('the lowest note of each heavily distorted power chord is its root', async () => {
  const roots = createNoteSequence([40, 43, 45, 40, 43, 46, 45, 40, 43, 45, 43, 40], 0.5, 0.45);
  const fifths = roots.map((note) => ({ ...note, pitch: note.pitch + 7 }));
  let lowPassState = 0;
  const samples = synthesizeTones([...roots, ...fifths], 6.5, SAMPLE_RATE, { harmonics: 20 }).map(
    (value) => (lowPassState += 0.35 * (0.2 * Math.tanh(200 * value) - lowPassState)),
  );
  const { notes } = await transcribeSamples(samples);
  const findLowestPitchAt = (seconds) =>
    Math.min(...notes.filter((n) => n.start < seconds && n.end > seconds).map((n) => n.pitch));
  expect(roots.map(({ start }) => findLowestPitchAt(start + 0.2))).toEqual(
    roots.map(({ pitch }) => pitch),
  );
});

test('two beating reeds give one continuous note', async () => {
  const synthesizeReed = (pitch) =>
    synthesizeTones([{ pitch, start: 0.5, end: 8.5 }], 9, SAMPLE_RATE, { decay: 0 });
  const { notes } = await transcribeSamples(
    mixSignals(
      synthesizeReed(64),
      synthesizeReed(64.1).map((value) => 0.6 * value),
    ),
  );
  expect(notes).toMatchObject([{ pitch: 64, end: expect.closeTo(8.5, 0) }]);
});

/** Returns the chords' notes, and the notes that are detected in them after distortion. */
async function transcribePowerChords(options) {
  const roots = createNoteSequence([40, 40, 43, 45, 40, 46, 45, 43], 0.5, 0.42);
  const fifths = roots.map((note) => ({ ...note, pitch: note.pitch + 7 }));
  let lowPassState = 0;
  const amplified = synthesizeTones([...roots, ...fifths], 4.5).map(
    (value) => (lowPassState += 0.3 * (0.3 * Math.tanh(120 * value) - lowPassState)),
  );
  const { notes } = await transcribeSamples(amplified, options);
  return { roots, fifths, notes };
}

test.each(MODES)('the roots of distorted power chords are detected %s', async (_, options) => {
  const { roots, notes } = await transcribePowerChords(options);
  const hasRootPitch = (note) => roots.some(({ pitch }) => pitch === note.pitch);
  expect(computeNoteF1(roots, notes.filter(hasRootPitch))).toBeGreaterThan(0.7);
});

async function findFalseChordNotes(options) {
  const { roots, fifths, notes } = await transcribePowerChords(options);
  return notes.filter((note) => computeNoteF1([...roots, ...fifths], [note]) === 0);
}

test('distorted power chords give no false note at any pitch in file mode', async () => {
  expect(await findFalseChordNotes({})).toEqual([]);
});

// The live decoder reports a harmonic of some chords as a note.
test.failing('distorted power chords give no false note at any pitch in live mode', async () => {
  expect(await findFalseChordNotes({ live: true })).toEqual([]);
});
