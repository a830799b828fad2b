// Every codec outputs WAV's channel order, at the level that its header declares.
import { join } from 'node:path';
import { createTempDirectory, runFfmpeg } from '../support/audio.js';
import { decodeFile, encodeSweep } from '../support/sweep.js';

const CHANNEL_COUNTS = { '3.0': 3, quad: 4, '5.0': 5, 5.1: 6, 6.1: 7, 7.1: 8 };

/** Low enough for the LFE channel, which encoders filter. */
const getFrequencyHz = (channel) => 40 + 10 * channel;

function countZeroCrossings(samples) {
  return samples.filter((sample, index) => sample >= 0 && samples[index - 1] < 0).length;
}

test.each([
  ...Object.keys(CHANNEL_COUNTS).flatMap((layout) => [
    [layout, 'libvorbis', 'ogg'],
    [layout, 'libopus', 'opus'],
  ]),
  ['5.1', 'libvorbis', 'webm'],
  ['5.1', 'libopus', 'mp4'],
  ['5.1', 'aac', 'm4a'],
  ['5.1', 'alac', 'm4a'],
  ['5.1', 'flac', 'flac'],
])('%s %s in .%s keeps its channel order', async (layout, codec, type) => {
  const frequencies = Array.from({ length: CHANNEL_COUNTS[layout] }, (_, i) => getFrequencyHz(i));
  const sines = frequencies.map((frequency) => `0.5*sin(2*PI*${frequency}*t)`).join('|');
  // By default, ffmpeg's Opus encoder itself misorders 5.0 and 6.1.
  const args = ['-c:a', codec, ...(codec === 'libopus' ? ['-mapping_family', '1'] : [])];
  const path = join(createTempDirectory(), `tones.${type}`);
  runFfmpeg('-f', 'lavfi', '-i', `aevalsrc=${sines}:c=${layout}:s=48000:d=0.8`, ...args, path);
  const { channels } = await decodeFile(path);
  const measured = channels.map((samples) => 2 * countZeroCrossings(samples.subarray(7300, 31300)));
  expect(measured.map((frequency) => 10 * Math.round(frequency / 10))).toEqual(frequencies);
});

test.each([-6.5, 3.25])('Opus applies a header gain of %d dB', async (decibels) => {
  const file = encodeSweep('a.webm', { seconds: 1 }, '-c:a', 'libopus');
  const unscaled = await decodeFile(Buffer.from(file));
  file.writeInt16LE(256 * decibels, file.indexOf('OpusHead') + 16);
  const { samples } = await decodeFile(file);
  for (const index of [10000, 20011, 30023]) {
    expect(samples[index] / unscaled.samples[index]).toBeCloseTo(10 ** (decibels / 20), 5);
  }
});
