// AAC and MPEG audio in MPEG-TS decode as the same frames do in a file of their own.
import { decodeAudio } from '../../dist/node.js';
import { convertAudio } from '../support/audio.js';
import { writeTempFile } from '../support/temp-file.js';
import {
  areBitIdentical,
  decodeFile,
  encodeSweep,
  getVideoInputArgs,
  getWarnings,
  isSilent,
  measureLag,
  overwriteWithZeros,
  readLastChannel,
} from '../support/sweep.js';

const AAC_ARGS = ['-c:a', 'aac', '-aac_coder', 'fast'];
const AAC_FILE = encodeSweep('a.ts', {}, ...AAC_ARGS);

/** MPEG-TS does not declare the encoder's priming, so a player presents it. */
const ORIGIN_SECONDS = 1024 / 48000;

/** Moves the PES boundaries to every 1000 bytes of `adts`, as a broadcast multiplexer may. */
function muxUnaligned(adts) {
  const packets = [AAC_FILE.subarray(0, 3 * 188)];
  for (let start = 0, frameStart = 0, frameIndex = 0; start < adts.length; start += 1000) {
    for (; frameStart < start; frameIndex++) {
      frameStart += (adts.readUIntBE(frameStart + 3, 3) >> 5) & 0x1fff;
    }
    const payload = adts.subarray(start, start + 1000);
    const header = Buffer.from([0, 0, 1, 0xc0, 0, 0, 0x80, 0x80, 5, 0x21, 0, 0, 0, 0]);
    const ticks = 1920 * frameIndex;
    header.writeUInt16BE(8 + payload.length, 4);
    header.writeUInt16BE(((ticks >> 15) << 1) | 1, 10);
    header.writeUInt16BE(((ticks & 0x7fff) << 1) | 1, 12);
    const pes = Buffer.concat([header, payload]);
    for (let offset = 0; offset < pes.length; offset += 180) {
      const fragment = pes.subarray(offset, offset + 180);
      const packet = Buffer.alloc(188, 0xff);
      packet.set([0x47, offset ? 0x01 : 0x41, 0, 0x30, 183 - fragment.length, 0]);
      packet.set(fragment, 188 - fragment.length);
      packets.push(packet);
    }
  }
  return Buffer.concat(packets);
}

test.each([
  ['AAC', 'a.ts', 'a.aac', AAC_ARGS, []],
  ['AAC with 192-byte packets', 'a.m2ts', 'a.aac', AAC_ARGS, []],
  ['MP2', 'a.ts', 'a.mp2', ['-c:a', 'mp2'], []],
  ['MP3', 'a.ts', 'a.mp3', ['-c:a', 'mp3'], ['-write_xing', '0']],
])('%s gives the samples of its elementary stream', async (_, name, rawName, args, rawArgs) => {
  const file = encodeSweep(name, { seconds: 3 }, ...args);
  const expected = await decodeFile(encodeSweep(rawName, { seconds: 3 }, ...args, ...rawArgs));
  const actual = await decodeFile(file);
  expect(actual.duration).toBeCloseTo(3, 1);
  expect(areBitIdentical(actual.samples, expected.samples)).toBe(true);
  expect(await getWarnings(file)).toEqual([]);
});

test('frames that span PES packets are reassembled, from any start time', async () => {
  const adts = encodeSweep('a.aac', { seconds: 27 }, ...AAC_ARGS, '-b:a', '48k');
  const [actual, expected] = await Promise.all([muxUnaligned(adts), adts].map(decodeFile));
  expect(actual.duration).toBe(expected.duration);
  expect([5, 10].map((time) => measureLag(actual, time, ORIGIN_SECONDS))).toEqual([0, 0]);
  const tail = await readLastChannel(actual, 26);
  expect(areBitIdentical(tail, actual.samples.subarray(26 * 48000))).toBe(true);
});

test('audio that starts after the video keeps its delay', async () => {
  const inputArgs = [...getVideoInputArgs(7), '-itsoffset', '2'];
  const audio = await decodeFile(encodeSweep('a.ts', { seconds: 3, inputArgs }, ...AAC_ARGS));
  expect(isSilent(audio, 0, 1.95)).toBe(true);
  expect(measureLag(audio, 3, 2)).toBe(0);
});

test.each([
  ['overwritten', overwriteWithZeros(AAC_FILE, 0.45)],
  ['missing', Buffer.concat([AAC_FILE.subarray(0, 80001), AAC_FILE.subarray(85000)])],
])('%s bytes keep later samples in position, with a warning', async (_, file) => {
  const audio = await decodeFile(file);
  expect([2, 9].map((time) => measureLag(audio, time, ORIGIN_SECONDS))).toEqual([0, 0]);
  expect(await getWarnings(file)).toEqual([expect.stringMatching(/damaged from 0:0[345]/)]);
});

test('a capture that starts and ends inside packets is decoded, with a warning', async () => {
  const file = AAC_FILE.subarray(1000, Math.round(0.6 * AAC_FILE.length));
  expect((await decodeAudio(file)).duration).toBeGreaterThan(5);
  expect(await getWarnings(file)).toEqual([expect.stringContaining('cut off')]);
});

test('concatenated streams whose clock and format restart are decoded in full', async () => {
  const mono = encodeSweep('b.ts', { seconds: 3, rate: 24000 }, ...AAC_ARGS, '-ac', '1');
  const [first, second] = await Promise.all([AAC_FILE, mono].map((file) => decodeAudio(file)));
  const audio = await decodeFile(Buffer.concat([AAC_FILE, mono, AAC_FILE, AAC_FILE]));
  const lastStart = 2 * first.duration + second.duration;
  expect(audio.duration).toBeCloseTo(lastStart + first.duration, 4);
  expect(measureLag(audio, lastStart + 1, lastStart + ORIGIN_SECONDS)).toBe(0);
});

test('a concatenated stream with another PID gives a warning', async () => {
  const other = encodeSweep('b.ts', { seconds: 3 }, ...AAC_ARGS, '-mpegts_start_pid', '300');
  expect(await getWarnings(Buffer.concat([AAC_FILE, other]))).toEqual([
    expect.stringMatching(/After 0:10.0, \d+ kB .* could not be read/),
  ]);
});

test.each([
  ['AC-3 in MPEG-TS', 'b.ts', ['-c:a', 'ac3'], 'no MP2, MP3 or ADTS AAC'],
  ['LATM in MPEG-TS', 'b.ts', [...AAC_ARGS, '-mpegts_flags', 'latm'], 'no MP2, MP3 or ADTS AAC'],
  ['MP2 in a program stream', 'b.mpg', [], 'unknown format'],
  ['MP3 in FLV', 'b.flv', ['-c:a', 'mp3', '-ar', '44100'], 'unknown format'],
])('%s is rejected, and not decoded in part', async (_, name, args, message) => {
  const file = convertAudio(writeTempFile('a.ts', AAC_FILE), name, '-t', '3', ...args);
  await expect(decodeAudio(file)).rejects.toMatchObject({
    code: 'UNSUPPORTED_FORMAT',
    message: expect.stringContaining(message),
  });
});
