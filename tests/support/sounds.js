// Test signals for `test.each`, grouped by their expected result.
import {
  decodeToMono,
  generateRoomNoise,
  generateWhiteNoise,
  PRELUDE,
  SAMPLE_RATE,
  synthesizeTones,
} from './audio.js';

export const PRELUDE_SAMPLES = decodeToMono(PRELUDE);
const SILENCE = new Float32Array(PRELUDE_SAMPLES.length);

/** [sampleRate, samples]: the prelude at other sample rates. */
export const SAMPLE_RATE_CASES = [8000, 22050, 48000, 96000, 192000].map((sampleRate) => [
  sampleRate,
  decodeToMono(PRELUDE, sampleRate),
]);

/** [name, samples or channels]: transformations of the prelude that must not change its notes. */
export const INVARIANCE_CASES = [
  ['in one stereo channel', [SILENCE, PRELUDE_SAMPLES]],
  ['with one channel inverted', [PRELUDE_SAMPLES, PRELUDE_SAMPLES.map((value) => -value)]],
  [
    'in the rear channels of 5.1',
    [SILENCE, SILENCE, SILENCE, SILENCE, PRELUDE_SAMPLES, PRELUDE_SAMPLES],
  ],
  ['40 dB quieter', PRELUDE_SAMPLES.map((value) => value / 100)],
  ['scaled to the 16-bit integer range', PRELUDE_SAMPLES.map((value) => value * 32768)],
  ['with a DC offset', PRELUDE_SAMPLES.map((value) => value + 0.4)],
  ['clipped', decodeToMono(PRELUDE, SAMPLE_RATE, '-af', 'volume=12dB,aformat=s16')],
  ['with one loud click', PRELUDE_SAMPLES.with(3 * SAMPLE_RATE, 30)],
  [
    'falling by 30 dB',
    PRELUDE_SAMPLES.map(
      (value, i) => value * 0.03 ** Math.min(1, Math.max(0, i / SAMPLE_RATE - 7)),
    ),
  ],
];

/** 10 s of mains hum over a low noise floor. `harmonics` lists harmonic numbers. */
function generateHum(frequencyHz, harmonics = [1, 2, 3]) {
  const computeSample = (i) =>
    harmonics.reduce(
      (sum, k) => sum + Math.sin((2 * Math.PI * frequencyHz * k * i) / SAMPLE_RATE) / k,
      0,
    );
  return generateWhiteNoise(10, 1e-4).map((noise, i) => noise + 1e-3 * computeSample(i));
}

/** [name, samples] */
export const HUM_CASES = [
  ['50 Hz hum', generateHum(50)],
  ['60 Hz hum', generateHum(60)],
  ['a buzz a little under 50 Hz', generateHum(49.9, [1, 3, 5, 7, 9, 11])],
  ["a transformer's 100 Hz", generateHum(100)],
  ["a transformer's 120 Hz", generateHum(120, [1, 2, 3, 4, 5, 6])],
];

/** 10 s of exponentially decaying noise bursts at random times. */
function generateApplause() {
  const [carrier, triggers] = [generateWhiteNoise(10, 0.3), generateWhiteNoise(10, 1, 7)];
  let envelope = 0;
  return carrier.map((value, i) => value * (envelope = 0.997 * envelope + (triggers[i] > 0.998)));
}

/** [name, samples]: signals that must give no notes. */
export const NON_MUSIC_CASES = [
  ['no samples', new Float32Array(0)],
  ['100 samples', PRELUDE_SAMPLES.slice(SAMPLE_RATE, SAMPLE_RATE + 100)],
  ['silence', SILENCE],
  ['dither', generateWhiteNoise(10, 1.5).map((value) => Math.round(value) / 32768)],
  ['white noise', generateWhiteNoise(10, 0.3)],
  ['room noise', generateRoomNoise(20)],
  ...HUM_CASES,
  ['applause', generateApplause()],
];

/** [cents, sampleRate]: the sample rate at which PRELUDE_SAMPLES is detuned by `cents`. */
export const DETUNING_CASES = [45, -45, -32].map((cents) => [
  cents,
  Math.round(SAMPLE_RATE * 2 ** (cents / 1200)),
]);

/** One note per pitch, with onsets `intervalSeconds` apart from time 0. */
export function createNoteSequence(pitches, intervalSeconds, durationSeconds = intervalSeconds) {
  return pitches.map((pitch, index) => ({
    pitch,
    start: index * intervalSeconds,
    end: index * intervalSeconds + durationSeconds,
  }));
}

/** [name, samples, expectedNotes] */
export const SYNTHETIC_TONE_CASES = [
  ['at the very start and end', createNoteSequence([60, 67], 1.8, 0.2), 2],
  ["on a guitar's low E", createNoteSequence([40, 40, 45], 0.6), 2],
  [
    'in the lowest and highest octaves',
    createNoteSequence([21, 24, 28, 31, 100, 103, 108], 0.8, 0.7),
    6,
  ],
  ['sustained at low pitches', createNoteSequence([48, 28, 33, 38, 43], 1, 0.8), 5, { decay: 0 }],
  [
    'of pure sines',
    createNoteSequence([40, 45, 48, 57, 69, 81, 96], 0.6, 0.5),
    5,
    { decay: 0, harmonics: 1 },
  ],
  ['of 60 ms', createNoteSequence([60, 64, 67, 72, 76, 79, 74, 71], 0.12, 0.06), 2],
  ['repeated fast', createNoteSequence(Array(10).fill(69), 0.11, 0.1), 2],
].map(([name, notes, seconds, timbre = { harmonics: 40 }]) => [
  name,
  synthesizeTones(notes, seconds, SAMPLE_RATE, timbre),
  notes,
]);
