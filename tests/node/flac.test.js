// FLAC decodes losslessly at every bit depth, block size and change of format.
import { encodeFlacFrame, encodeFlacHeader } from '../support/flac-writer.js';
import { areBitIdentical, decodeFile, encodeSweep, getWarnings } from '../support/sweep.js';

const FORMAT = { sampleRate: 8000, channelCount: 2, bitDepth: 16 };

/** Full-scale sines, as integers. Channel `c` has the frequency 100 * (c + 1) Hz. */
function synthesizeChannels({ sampleRate, channelCount, bitDepth }, sampleCount) {
  const fullScale = 2 ** (bitDepth - 1);
  return Array.from({ length: channelCount }, (_, channel) =>
    Array.from({ length: sampleCount }, (_, index) => {
      const phase = (2 * Math.PI * 100 * (channel + 1) * index) / sampleRate;
      return Math.min(fullScale - 1, Math.round(fullScale * Math.sin(phase)) + 0);
    }),
  );
}

/** `numbering` is 'frames', 'samples', or 'unflagged samples' as early encoders wrote. */
function encodeFrames(format, blockSizes, numbering = 'frames', firstNumber = 0) {
  const sampleCount = blockSizes.reduce((sum, size) => sum + size);
  const channels = synthesizeChannels(format, sampleCount);
  let start = 0;
  const frames = blockSizes.map((size, index) => {
    const codedNumber = firstNumber + (numbering === 'frames' ? index : start);
    const block = channels.map((samples) => samples.slice(start, start + size));
    start += size;
    return encodeFlacFrame(format, block, codedNumber, numbering === 'samples');
  });
  const scale = 2 ** (1 - format.bitDepth);
  const expected = channels.map((samples) => Float32Array.from(samples, (value) => value * scale));
  return { frames, expected };
}

function expectLossless(actual, expected, start = 0) {
  const areIdentical = expected.map((samples, channel) =>
    areBitIdentical(actual[channel].subarray(start, start + samples.length), samples),
  );
  expect(areIdentical).toEqual(expected.map(() => true));
}

test.each([4, 8, 12, 15, 16, 17, 20, 24, 31, 32])(
  '%i-bit samples decode exactly',
  async (bitDepth) => {
    const format = { ...FORMAT, bitDepth };
    const { frames, expected } = encodeFrames(format, [200, 200, 77]);
    const audio = await decodeFile(
      Buffer.concat([encodeFlacHeader(format, [200, 200]), ...frames]),
    );
    expect(audio.samples).toHaveLength(477);
    expectLossless(audio.channels, expected);
  },
);

test.each(['flac', 'oga', 'mka', 'mp4'])('FLAC in .%s gives the samples of WAV', async (type) => {
  const encode = (name, ...args) =>
    decodeFile(encodeSweep(name, { seconds: 1 }, '-af', 'aformat=s16', ...args));
  const flac = await encode(`a.${type}`, '-c:a', 'flac', '-strict', '-2');
  expectLossless(flac.channels, (await encode('a.wav')).channels);
});

describe.each(['samples', 'unflagged samples'])(
  'variable block sizes, numbered by %s,',
  (numbering) => {
    const { frames, expected } = encodeFrames(
      FORMAT,
      [256, 1024, 16, 512, 2048, 64, 128],
      numbering,
    );
    const header = encodeFlacHeader(FORMAT, [16, 2048], 4048);

    test('decode exactly', async () => {
      const file = Buffer.concat([header, ...frames]);
      expectLossless((await decodeFile(file)).channels, expected);
      expect((await getWarnings(file)).join()).not.toMatch(/damaged|cut off/);
    });

    test('keep their positions after a missing frame', async () => {
      const audio = await decodeFile(Buffer.concat([header, ...frames.toSpliced(3, 1)]));
      const tails = expected.map((samples) => samples.subarray(1808));
      expectLossless(audio.channels, tails, 1808);
    });
  },
);

describe.each([
  ['continuing', 3],
  ['restarting', 0],
])('with %s frame numbers, a stream keeps every sample across', (_, numberStep) => {
  const encodeChanges = (...changes) => {
    const formats = changes.map((change) => ({ ...FORMAT, ...change }));
    const parts = formats.map((format, index) =>
      encodeFrames(format, [400, 400, 400], 'frames', numberStep * index),
    );
    const frames = parts.flatMap((part) => part.frames);
    const file = Buffer.concat([encodeFlacHeader(formats[0], [400, 400]), ...frames]);
    return { file, expected: parts.map((part) => part.expected) };
  };

  test.each([
    ['bitDepth', [16, 8, 24], 2],
    ['channelCount', [1, 2, 6], 6],
    ['channelCount', [4, 2, 1], 4],
  ])('changes of %s to %j', async (field, values, channelCount) => {
    const { file, expected } = encodeChanges(...values.map((value) => ({ [field]: value })));
    const audio = await decodeFile(file);
    expect([audio.channelCount, audio.samples.length]).toEqual([channelCount, 3600]);
    expected.forEach((part, index) => expectLossless(audio.channels, part, 1200 * index));
    expect((await getWarnings(file)).join()).not.toMatch(/damaged|cut off/);
  });

  test('a change of sample rate', async () => {
    const { file, expected } = encodeChanges({ sampleRate: 8000 }, { sampleRate: 16000 });
    const audio = await decodeFile(file);
    expect([audio.sampleRate, audio.samples.length]).toEqual([16000, 3600]);
    expect(audio.channels[0][1010]).toBeCloseTo(expected[0][0][505], 2);
    expectLossless(audio.channels, expected[1], 2400);
  });
});

test.each([0, 500])(
  'a capture without metadata decodes after %i other bytes',
  async (byteCount) => {
    const { frames, expected } = encodeFrames(FORMAT, Array(5).fill(400), 'frames', 50000);
    const audio = await decodeFile(
      Buffer.concat([frames[0].subarray(9, 9 + byteCount), ...frames]),
    );
    expect(audio.samples).toHaveLength(2000);
    expectLossless(audio.channels, expected);
  },
);
