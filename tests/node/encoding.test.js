// encodeAudio(). Every file is decoded with ffmpeg.
import * as fc from 'fast-check';
import { decodeAudio, encodeAudio, toWav } from '../../dist/node.js';
import { generateWhiteNoise, SAMPLE_RATE } from '../support/audio.js';
import { computePeak, decodeInterleaved, subtractStems } from '../support/stems.js';
import { writeTempFile } from '../support/temp-file.js';

const INTEGER_ENCODINGS = ['wav', 'flac'].flatMap((format) => [
  [format, 16],
  [format, 24],
]);
const decodeBytes = (bytes) => decodeInterleaved(writeTempFile('encoded', bytes));
const toStem = (...samples) => ({ samples, sampleRate: SAMPLE_RATE });
const generateSine = (frequencyHz, amplitude, length = SAMPLE_RATE) =>
  Float32Array.from(
    { length },
    (_, index) => amplitude * Math.sin((2 * Math.PI * frequencyHz * index) / SAMPLE_RATE),
  );
const computeRms = (samples) =>
  Math.sqrt(samples.reduce((sum, value) => sum + value ** 2, 0) / samples.length);

test.each(INTEGER_ENCODINGS)('%s of %i bits has triangular dither', async (format, bitDepth) => {
  const step = 2 ** (1 - bitDepth);
  // Without dither, a sine below half a step would be rounded to silence. The length is odd.
  const sine = generateSine(441, 0.4 * step, SAMPLE_RATE + 1);
  const decoded = decodeBytes(await encodeAudio(toStem(sine), { format, bitDepth }));
  expect(decoded).toHaveLength(sine.length);
  const error = subtractStems(sine, [decoded]);
  expect(computePeak(error)).toBeLessThanOrEqual(1.5 * step);
  expect(computeRms(error) / step).toBeCloseTo(0.5, 1);
  const correlation = decoded.reduce((sum, value, index) => sum + value * sine[index], 0);
  expect(correlation / sine.length / computeRms(sine) ** 2).toBeCloseTo(1, 1);
});

test.each(INTEGER_ENCODINGS)(
  '%s of %i bits holds 16-bit samples and silence exactly',
  async (format, bitDepth) => {
    const left = generateWhiteNoise(1, 32767).map((value) => Math.round(value) / 32768 + 0);
    left.set([-1, 32767 / 32768]);
    const bytes = await encodeAudio(toStem(left, new Float32Array(left.length)), {
      format,
      bitDepth,
    });
    const expected = Float32Array.from([...left].flatMap((value) => [value, 0]));
    expect(computePeak(subtractStems(expected, [decodeBytes(bytes)]))).toBe(0);
    expect(await decodeAudio(bytes)).toMatchObject({
      duration: 1,
      channelCount: 2,
      sampleRate: SAMPLE_RATE,
    });
  },
);

test('the defaults are a float WAV file, and 24 bits for FLAC', async () => {
  const stem = toStem(generateSine(100, 3));
  expect(Buffer.compare(await encodeAudio(stem), toWav(stem))).toBe(0);
  const [implicit, explicit] = await Promise.all(
    [undefined, 24].map((bitDepth) => encodeAudio(stem, { format: 'flac', bitDepth })),
  );
  expect(Buffer.compare(implicit, explicit)).toBe(0);
  expect(implicit.length).toBeLessThan(2 * SAMPLE_RATE);
});

describe('stems beyond full scale', () => {
  test('any set is within full scale, and has the same sum', async () => {
    const anyStems = fc.array(fc.tuple(fc.integer({ min: 20, max: 9000 }), fc.nat(30)), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.asyncProperty(anyStems, fc.nat(19), async (sines, mixLevel) => {
      const mix = generateSine(330, mixLevel / 10, 3000);
      const stems = sines.map(([frequencyHz, level]) => generateSine(frequencyHz, level / 9, 3000));
      const inputs = [...stems, subtractStems(mix, stems)].map((samples) => toStem(samples));
      const files = await encodeAudio(inputs, { bitDepth: 16 });
      const decoded = files.map((bytes) =>
        Float32Array.from(
          new Int16Array(bytes.slice(-2 * mix.length).buffer),
          (value) => value / 32768,
        ),
      );
      expect(computePeak(subtractStems(mix, decoded))).toBeLessThan((2 * files.length) / 32768);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('only the loud passage changes, and it neither clips nor leaks into a silent stem', async () => {
    const loud = generateSine(100, 0.5).map((value, index) =>
      index > 20000 && index < 24000 ? 2.4 * value : value,
    );
    const stems = [loud, loud.map((value) => -0.25 * value), new Float32Array(loud.length)];
    const files = await encodeAudio(
      stems.map((samples) => toStem(samples)),
      { format: 'flac' },
    );
    const [limited, , silent] = files.map(decodeBytes);
    expect(computePeak(limited)).toBeCloseTo(0.999, 4);
    // A clipped sine would have a flat top.
    expect(limited.filter((value) => Math.abs(value) > 0.998).length).toBeLessThan(160);
    expect(computePeak(subtractStems(loud, [limited]).subarray(0, 19000))).toBeLessThan(1e-6);
    expect(computePeak(silent)).toBeLessThan(1e-6);
  });

  test('a single file is attenuated, and keeps its waveform', async () => {
    const decoded = decodeBytes(
      await encodeAudio(toStem(generateSine(441, 32768)), { bitDepth: 24 }),
    );
    expect(computePeak(subtractStems(generateSine(441, 0.999), [decoded]))).toBeLessThan(1e-4);
  });
});

test('onData gets the same files in chunks, whatever the kind of input', async () => {
  const stems = [0.1, 1.3].map((amplitude, seed) =>
    toStem(generateWhiteNoise(4, amplitude, seed + 1)),
  );
  const chunks = [[], []];
  const onData = async (bytes, index) => chunks[index].push(bytes);
  const mixedInputs = [new Blob([toWav(stems[0])]), stems[1]];
  expect(await encodeAudio(mixedInputs, { format: 'flac', onData })).toBeUndefined();
  const expected = await encodeAudio(stems, { format: 'flac' });
  expect(chunks[0].length).toBeGreaterThan(2);
  expect(
    chunks.map((parts, index) => Buffer.compare(Buffer.concat(parts), expected[index])),
  ).toEqual([0, 0]);
});

test.each([
  ['trims the silence before bar 1', [0.25], 0.25, {}],
  ['pads a pickup to a full bar', [0.25, 0.1], -0.75, {}],
  ['retains the bar of an earlier onset of the rest', [0.25], -0.75, { restStart: 0.05 }],
])('alignToBar %s', async (_, starts, originSeconds, fields) => {
  const notes = starts.map((start) => ({ start, end: 1, pitch: 60, velocity: 90, source: 0 }));
  const sources = [{ name: 'piano', program: 0 }];
  const alignToBar = { notes, sources, beats: [0.25, 0.5, 0.75], metre: 4, ...fields };
  const impulse = new Float32Array(SAMPLE_RATE).with(SAMPLE_RATE / 2, 0.5);
  const decoded = decodeBytes(await encodeAudio(toStem(impulse), { format: 'flac', alignToBar }));
  expect(decoded).toHaveLength((1 - originSeconds) * SAMPLE_RATE);
  expect(decoded.indexOf(0.5)).toBe((0.5 - originSeconds) * SAMPLE_RATE);
});

test.each(['wav', 'flac'])('audio with no samples gives a valid %s file', async (format) => {
  expect(
    decodeBytes(await encodeAudio(toStem(new Float32Array()), { format, bitDepth: 16 })),
  ).toHaveLength(0);
});

const SHORT = new Float32Array(100);
test.each([
  [toStem(SHORT), { format: 'mp3' }, 'BAD_OPTION', '"format" must be one of wav, flac'],
  [toStem(SHORT), { format: 'flac', bitDepth: 32 }, 'BAD_OPTION', '16 or 24 for FLAC'],
  [toStem(SHORT), { alignToBar: true }, 'BAD_OPTION', 'the result of the stems'],
  [toStem(SHORT.with(50, NaN)), { bitDepth: 16 }, 'BAD_AUDIO', 'NaN'],
  [toStem(...Array(9).fill(SHORT)), { format: 'flac' }, 'UNSUPPORTED_FORMAT', '9 channels'],
  [[toStem(SHORT), toStem(SHORT.slice(1))], {}, 'BAD_AUDIO', 'another 99 samples'],
  [[], {}, 'BAD_AUDIO', '0 stems'],
])('invalid input is rejected (%#)', async (audio, options, code, message) => {
  await expect(encodeAudio(audio, options)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});
