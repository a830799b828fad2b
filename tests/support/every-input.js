// Every signal and file that the Node tests check, for comparing the other interfaces with Node.
import { toWav } from '../../dist/node.js';
import { SAMPLE_RATE } from './audio.js';
import { TRUNCATED_FILES, ENCODED_FILES, STREAMED_FILES } from './files.js';
import * as sounds from './sounds.js';
import { writeTempFile } from './temp-file.js';

const defaultRateCases = [
  ...sounds.INVARIANCE_CASES,
  ...sounds.NON_MUSIC_CASES,
  ...sounds.SYNTHETIC_TONE_CASES,
];
const allSignals = [
  ...defaultRateCases.map(([, samples]) => ({ samples, sampleRate: SAMPLE_RATE })),
  ...sounds.SAMPLE_RATE_CASES.map(([sampleRate, samples]) => ({ samples, sampleRate })),
  ...sounds.DETUNING_CASES.map(([, sampleRate]) => ({
    samples: sounds.PRELUDE_SAMPLES,
    sampleRate,
  })),
];

export const ALL_INPUT_FILES = [
  ...allSignals.map((audio, index) => writeTempFile(`sound-${index}.wav`, toWav(audio))),
  ...[...ENCODED_FILES, ...STREAMED_FILES, ...TRUNCATED_FILES].map(([, file]) => file),
];
