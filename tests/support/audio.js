// Example clips, synthetic signals and note metrics for the tests.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { evaluateNotes } from '../../dist/node.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SAMPLE_RATE = 44100;
export const PRELUDE = join(ROOT, 'examples/prelude.mp3');
export const MINUET = join(ROOT, 'examples/minuet.mp3');

/** Creates an empty directory under build/scratch, and returns its path. */
export function createTempDirectory() {
  mkdirSync(join(ROOT, 'build/scratch'), { recursive: true });
  return mkdtempSync(join(ROOT, 'build/scratch/'));
}

/** Runs ffmpeg, and returns its standard output. */
export function runFfmpeg(...args) {
  const executable = process.env.FFMPEG ?? 'ffmpeg';
  return execFileSync(executable, ['-v', 'error', '-y', ...args], { maxBuffer: 2 ** 30 });
}

/** Converts `inputPath` to `outputName` in a new temporary directory, and returns the new path. */
export function convertAudio(inputPath, outputName, ...ffmpegArgs) {
  const outputPath = join(createTempDirectory(), outputName);
  runFfmpeg('-i', inputPath, ...ffmpegArgs, outputPath);
  return outputPath;
}

/** Decodes a file with ffmpeg to a mono Float32Array. */
export function decodeToMono(path, sampleRate = SAMPLE_RATE, ...ffmpegArgs) {
  const outputArgs = ['-ac', '1', '-ar', String(sampleRate), '-f', 'f32le', '-'];
  return new Float32Array(
    new Uint8Array(runFfmpeg('-i', path, ...ffmpegArgs, ...outputArgs)).buffer,
  );
}

/** Reads NAME.notes.tsv, the ground truth of the example clip NAME.mp3. */
export function readReferenceNotes(clipPath) {
  const [, ...rows] = readFileSync(clipPath.replace('.mp3', '.notes.tsv'), 'utf8')
    .trim()
    .split('\n');
  return rows.map((row) => {
    const [start, end, pitch, velocity, release, instrument] = row.split('\t');
    return {
      start: +start,
      end: +end,
      pitch: +pitch,
      velocity: +velocity,
      release: +release,
      instrument,
    };
  });
}

/** The F1 score of `actual`. Notes match on equal pitch and onsets within the tolerance. */
export function computeNoteF1(expected, actual, toleranceSeconds = 0.05) {
  const toOnsets = (notes) => notes.map(({ start, pitch }) => ({ start, end: start, pitch }));
  return evaluateNotes(toOnsets(actual), toOnsets(expected), { onsetTolerance: toleranceSeconds })
    .f;
}

/**
 * Renders `notes` as harmonic tones. `decay` is the exponential decay rate per second, `harmonics` the
 * highest harmonic number, and `step` the stride between harmonics (2 keeps only the odd ones).
 */
export function synthesizeTones(
  notes,
  seconds,
  sampleRate = SAMPLE_RATE,
  { decay = 3, harmonics = 12, step = 1 } = {},
) {
  const samples = new Float32Array(Math.round(seconds * sampleRate));
  for (const { start, end, pitch } of notes) {
    const radiansPerSample = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / sampleRate;
    const offset = Math.round(start * sampleRate);
    for (let i = 0; i < (end - start) * sampleRate && offset + i < samples.length; i++) {
      const envelope =
        Math.exp((-decay * i) / sampleRate) * Math.min(1, (end - start - i / sampleRate) * 100);
      for (let k = 1; k <= harmonics && k * radiansPerSample < 3; k += step) {
        samples[offset + i] += (0.1 * envelope * Math.sin(k * radiansPerSample * i)) / k;
      }
    }
  }
  return samples;
}

/** Uniform noise within ±`amplitude`, from a seeded Lehmer generator. */
export function generateWhiteNoise(seconds, amplitude, seed = 1) {
  return new Float32Array(seconds * SAMPLE_RATE).map(() => {
    seed = (seed * 48271) % 2147483647;
    return amplitude * (seed / 2 ** 30 - 1);
  });
}

/** White noise plus a low-pass filtered copy of it. */
export function generateRoomNoise(seconds) {
  let lowPassed = 0;
  return generateWhiteNoise(seconds, 0.01).map(
    (value) => (lowPassed = 0.98 * lowPassed + value) + value,
  );
}

export function repeatSamples(samples, repeatCount) {
  const repeated = new Float32Array(samples.length * repeatCount);
  for (let index = 0; index < repeatCount; index++) repeated.set(samples, index * samples.length);
  return repeated;
}
