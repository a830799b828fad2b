// WAV headers that ffmpeg cannot write. With no input notes, `rest` holds the decoded samples.
import { separate, toWav } from '../../dist/node.js';

const SAMPLE_VALUES = [0, 0.5, -0.5, -1, 127 / 128, 1 / 128];

function encodeWav({
  tag = 1,
  bits,
  bytes = bits / 8,
  validBits,
  fullScale = 2 ** (8 * bytes - 1),
  isBigEndian,
}) {
  const encodeInteger = (value, size) => {
    const buffer = Buffer.alloc(size);
    buffer[value < 0 ? 'writeIntBE' : 'writeUIntBE'](value, 0, size);
    return isBigEndian ? buffer : buffer.reverse();
  };
  const encodeFloat = (value) => {
    const buffer = Buffer.from((bytes === 4 ? Float32Array : Float64Array).of(value).buffer);
    return isBigEndian ? buffer.reverse() : buffer;
  };
  const encodeChunk = (name, ...parts) => {
    const body = Buffer.concat(parts);
    return Buffer.concat([
      Buffer.from(name),
      encodeInteger(body.length, 4),
      body,
      Buffer.alloc(body.length % 2),
    ]);
  };
  const fields = [
    [validBits ? 0xfffe : tag, 2],
    [2, 2],
    [8000, 4],
    [16000 * bytes, 4],
    [2 * bytes, 2],
    [bits, 2],
  ];
  const extension = [
    [22, 2],
    [validBits, 2],
    [3, 4],
    [tag, 4],
    [0, 6],
    [0, 6],
  ];
  const encodeSample = (value) =>
    tag === 3
      ? encodeFloat(value)
      : encodeInteger(value * fullScale + (bytes === 1 ? 128 : 0), bytes);
  return encodeChunk(
    isBigEndian ? 'RIFX' : 'RIFF',
    Buffer.from('WAVE'),
    encodeChunk('JUNK', Buffer.from('odd')),
    encodeChunk(
      'fmt ',
      ...[...fields, ...(validBits ? extension : [])].map((field) => encodeInteger(...field)),
    ),
    encodeChunk('data', ...SAMPLE_VALUES.map(encodeSample)),
    encodeChunk('LIST', Buffer.from('after the audio')),
  );
}

test.each([
  { bits: 8 },
  { bits: 16, isBigEndian: true },
  { bits: 24, isBigEndian: true },
  { bits: 32, isBigEndian: true },
  { bits: 12, bytes: 2 },
  { bits: 24, validBits: 20 },
  { bits: 32, validBits: 24 },
  { bits: 24, bytes: 4, fullScale: 2 ** 23 },
  { tag: 3, bits: 32, isBigEndian: true },
  { tag: 3, bits: 64, validBits: 64 },
])('%j decodes to the encoded sample values', async (layout) => {
  const notes = { notes: [], sources: [{ name: 'silent', program: 0 }] };
  const { rest } = await separate(encodeWav(layout), { notes });
  expect(rest.samples.map((channel) => [...channel])).toEqual(
    [0, 1].map((channel) => SAMPLE_VALUES.filter((_, index) => index % 2 === channel)),
  );
});

describe('toWav', () => {
  const audio = { samples: Float32Array.from(SAMPLE_VALUES), sampleRate: 8000 };

  test.each([
    [{ bitDepth: 16 }, 'Unknown option "bitDepth"'],
    [{ offset: -1, length: 6 }, '"offset" must be'],
    [{ offset: 0, length: 1.5 }, '"length" must be'],
    [16, 'must be an object'],
  ])('rejects the options %j', (options, message) => {
    expect(() => toWav(audio, options)).toThrow(message);
  });

  test('accepts a whole stem chunk as its options', () => {
    const chunk = { stems: [], rest: audio, names: [], offset: 0, length: 6 };
    expect(toWav(audio, chunk)).toEqual(toWav(audio));
  });
});
