// An MP4 file is decoded as its edit list presents it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeAudio } from '../../dist/node.js';
import { convertAudio, createTempDirectory, runFfmpeg } from '../support/audio.js';
import { writeTempFile } from '../support/temp-file.js';
import {
  areBitIdentical,
  decodeFile,
  encodeSweep,
  getWarnings,
  isSilent,
  measureLag,
  overwriteWithZeros,
  readLastChannel,
} from '../support/sweep.js';

const PRIMING_SAMPLES = 1024;
const AAC_FILE = encodeSweep('a.m4a', {}, '-aac_coder', 'fast');

/** Replaces the body of the last box of `type` with 32-bit `fields`. The moov box must be last. */
function replaceBox(file, type, fields, parentTypes) {
  const start = file.lastIndexOf(type) - 4;
  const box = Buffer.alloc(8 + 4 * fields.length);
  box.writeUInt32BE(box.length);
  box.write(type, 4);
  fields.forEach((value, index) => box.writeUInt32BE(value >>> 0, 8 + 4 * index));
  const end = start + file.readUInt32BE(start);
  const result = Buffer.concat([file.subarray(0, start), box, file.subarray(end)]);
  for (const parentType of parentTypes) {
    const offset = result.lastIndexOf(parentType, start) - 4;
    result.writeUInt32BE(result.readUInt32BE(offset) + result.length - file.length, offset);
  }
  return result;
}

/** Each edit is [startSeconds, durationSeconds, rate], with a null start for an empty edit. */
function setEdits(file, ...edits) {
  const entries = edits.flatMap(([start, duration, rate = 1]) => [
    1000 * duration,
    start === null ? -1 : PRIMING_SAMPLES + 48000 * start,
    rate << 16,
  ]);
  return replaceBox(file, 'elst', [0, edits.length, ...entries], ['edts', 'trak', 'moov']);
}

test.each([
  [0, 4],
  [0, 9.5],
  [3.5, 2.25],
])('an edit from %d s of %d s gives only that range', async (start, duration) => {
  const file = setEdits(AAC_FILE, [start, duration]);
  const audio = await decodeFile(file);
  expect([audio.duration, audio.samples.length]).toEqual([duration, 48000 * duration]);
  expect([0, duration - 0.25].map((time) => measureLag(audio, time, -start))).toEqual([0, 0]);
  expect(await getWarnings(file)).toEqual([]);
});

test('several edits play in sequence, with silence for an empty one', async () => {
  const audio = await decodeFile(setEdits(AAC_FILE, [6, 2], [null, 1], [1, 3], [null, 5]));
  expect(audio.duration).toBe(6);
  expect([measureLag(audio, 1, -6), measureLag(audio, 3, 2)]).toEqual([0, 0]);
  expect(isSilent(audio, 2, 3)).toBe(true);
  const tail = await readLastChannel(audio, 4.5);
  expect(areBitIdentical(tail, audio.samples.subarray(4.5 * 48000))).toBe(true);
});

test('an edit that ends after the media adds no silence', async () => {
  expect((await decodeAudio(setEdits(AAC_FILE, [2, 60]))).duration).toBe(8);
});

test('corruption outside the edit gives no warning', async () => {
  expect(await getWarnings(overwriteWithZeros(setEdits(AAC_FILE, [0, 3]), 0.7))).toEqual([]);
});

test('a file that ffmpeg trimmed without re-encoding starts at the cut', async () => {
  const trimmed = convertAudio(
    writeTempFile('a.m4a', AAC_FILE),
    'b.m4a',
    '-c',
    'copy',
    '-output_ts_offset',
    '-3',
  );
  const audio = await decodeFile(trimmed);
  expect([audio.duration, measureLag(audio, 0, -3)]).toEqual([7, 0]);
});

test('an edit with another playback rate is rejected', async () => {
  await expect(decodeAudio(setEdits(AAC_FILE, [0, 4, 2]))).rejects.toMatchObject({
    code: 'UNSUPPORTED_FORMAT',
    message: expect.stringContaining('playback rate of 2'),
  });
});

test('a 13-hour M4A is rejected without reading all of its packets', async () => {
  const loopArgs = ['-stream_loop', '29', '-i', writeTempFile('a.m4a', AAC_FILE), '-c', 'copy'];
  const path = join(createTempDirectory(), 'long.m4a');
  runFfmpeg(...loopArgs, path);
  const file = readFileSync(path);
  const packetCount = file.readUInt32BE(file.lastIndexOf('stsz') + 12);
  const packetTicks = Math.ceil((13 * 3600 * 48000) / packetCount);
  const parents = ['stbl', 'minf', 'mdia', 'trak', 'moov'];
  const stretched = replaceBox(file, 'stts', [0, 1, packetCount, packetTicks], parents);
  const blob = new Blob([setEdits(stretched, [0, 13 * 3600])]);
  let readBytes = 0;
  blob.slice = (start, end) => {
    readBytes += end - start;
    return Blob.prototype.slice.call(blob, start, end);
  };
  await expect(decodeAudio(blob)).rejects.toThrow('13.0 hours long; the limit is 12 hours');
  expect(readBytes).toBeLessThan(blob.size / 2);
});
