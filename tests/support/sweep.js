// A test signal in which any time offset can be measured, and helpers to encode, corrupt and decode it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeAudio, transcribe } from '../../dist/node.js';
import { createTempDirectory, runFfmpeg } from './audio.js';

// Global look-ups are slow in Jest's sandbox.
const { PI, sin } = Math;

/** A linear sweep never repeats, so it matches itself at only one lag. */
const evaluateSweep = (seconds) => 0.4 * sin(2 * PI * (200 + 30 * seconds) * seconds);
const SWEEP_EXPRESSION = '0.4*sin(2*PI*(200+30*t)*t)';

const MAX_LAG_SAMPLES = 600;

export function getVideoInputArgs(seconds) {
  return ['-f', 'lavfi', '-i', `color=s=16x16:r=5:d=${seconds}`];
}

/** Returns the bytes of a file `name` with the sweep in stereo, plus noise to keep its bitrate up. */
export function encodeSweep(name, { seconds = 10, rate = 48000, inputArgs = [] } = {}, ...args) {
  const path = join(createTempDirectory(), name);
  const channels = [0, 1].map((seed) => `${SWEEP_EXPRESSION}+0.004*random(${seed})`).join('|');
  const source = `aevalsrc=${channels}:s=${rate}:d=${seconds}`;
  runFfmpeg(...inputArgs, '-f', 'lavfi', '-i', source, ...args, path);
  return readFileSync(path);
}

/** Returns a copy of `bytes` with `byteCount` zeros, starting at `fraction` of its length. */
export function overwriteWithZeros(bytes, fraction, byteCount = 4096) {
  const start = Math.round(fraction * bytes.length);
  return Buffer.from(bytes).fill(0, start, start + byteCount);
}

/** Reads every channel of `audio` from `startSeconds`, until at least `minSeconds` have been read. */
export async function readChannels(audio, startSeconds = 0, minSeconds = Infinity) {
  const channels = Array.from({ length: audio.channelCount }, () => []);
  let sampleCount = 0;
  for await (const { samples } of audio.chunks(startSeconds)) {
    samples.forEach((chunk, index) => channels[index].push(Buffer.from(chunk.buffer)));
    if ((sampleCount += samples[0].length) >= minSeconds * audio.sampleRate) break;
  }
  return channels.map((chunks) => new Float32Array(new Uint8Array(Buffer.concat(chunks)).buffer));
}

export async function readLastChannel(audio, startSeconds, minSeconds) {
  return (await readChannels(audio, startSeconds, minSeconds)).at(-1);
}

/** Returns the result of `decodeAudio`, with all `channels`, and the last of them as `samples`. */
export async function decodeFile(file) {
  const audio = await decodeAudio(file);
  const channels = await readChannels(audio);
  return { ...audio, channels, samples: channels.at(-1) };
}

export function areBitIdentical(a, b) {
  return Buffer.from(a.slice().buffer).equals(Buffer.from(b.slice().buffer));
}

export function isSilent({ samples, sampleRate }, startSeconds, endSeconds) {
  const range = samples.subarray(startSeconds * sampleRate, endSeconds * sampleRate);
  return range.every((sample) => sample === 0);
}

export async function getWarnings(file) {
  return (await transcribe(file)).warnings;
}

/**
 * Returns the delay in samples, at `timeSeconds`, of a sweep that should have started at
 * `originSeconds`. Returns NaN if no lag matches.
 */
export function measureLag({ samples, sampleRate }, timeSeconds, originSeconds = 0) {
  const start = Math.round(timeSeconds * sampleRate);
  const computeError = (lag) => {
    let sum = 0;
    for (let i = start; i < start + sampleRate / 4; i += 32) {
      sum += (samples[i] - evaluateSweep((i - lag) / sampleRate - originSeconds)) ** 2;
    }
    return sum / (sampleRate / 128);
  };
  const lags = Array.from({ length: 2 * MAX_LAG_SAMPLES + 1 }, (_, index) =>
    index % 2 ? (index + 1) / 2 : 0 - index / 2,
  );
  const errors = lags.map(computeError);
  const minError = Math.min(...errors);
  return minError < 0.001 ? lags[errors.indexOf(minError)] : NaN;
}
