// Compares stems with their mix.
import { runFfmpeg } from './audio.js';

/** Decodes a file with ffmpeg, at its own sample rate and channel count. */
export function decodeInterleaved(path) {
  return new Float32Array(new Uint8Array(runFfmpeg('-i', path, '-f', 'f32le', '-')).buffer);
}

export function computePeak(samples) {
  return samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
}

/** Returns `mix` minus each of `stems`. A sample that a stem lacks gives NaN. */
export function subtractStems(mix, stems) {
  return mix.map((value, index) => stems.reduce((rest, stem) => rest - stem[index], value));
}
