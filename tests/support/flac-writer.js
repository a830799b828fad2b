// Writes uncompressed FLAC with any bit depth, block size and numbering, which ffmpeg cannot.

const BIT_DEPTH_CODES = { 8: 1, 12: 2, 16: 4, 20: 5, 24: 6, 32: 7 };

/** Packs [value, bitCount] fields, most significant bit first, and pads to a whole byte. */
function packBits(fields) {
  const bits = fields
    .map(([value, count]) => BigInt.asUintN(count, BigInt(value)).toString(2).padStart(count, '0'))
    .join('');
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

function appendCrc(bytes, polynomial, bitCount) {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << (bitCount - 8);
    for (let bit = 0; bit < 8; bit++) {
      crc = ((crc << 1) ^ (crc >> (bitCount - 1) ? polynomial : 0)) & (2 ** bitCount - 1);
    }
  }
  return Buffer.concat([bytes, packBits([[crc, bitCount]])]);
}

/** Encodes the marker and a STREAMINFO block. */
export function encodeFlacHeader(format, [minBlockSize, maxBlockSize], sampleCount = 0) {
  const { sampleRate, channelCount, bitDepth } = format;
  const streamInfo = packBits([
    ...[
      [0x80, 8],
      [34, 24],
      [minBlockSize, 16],
      [maxBlockSize, 16],
      [0, 48],
    ],
    ...[
      [sampleRate, 20],
      [channelCount - 1, 3],
      [bitDepth - 1, 5],
      [sampleCount, 36],
      [0, 128],
    ],
  ]);
  return Buffer.concat([Buffer.from('fLaC'), streamInfo]);
}

/** Encodes integer `channels` as verbatim subframes. `codedNumber` must be below 0xd800. */
export function encodeFlacFrame(format, channels, codedNumber, hasVariableFlag = false) {
  const { sampleRate, channelCount, bitDepth } = format;
  const header = packBits([
    ...[
      [0x7ffc, 15],
      [Number(hasVariableFlag), 1],
      [7, 4],
      [13, 4],
      [channelCount - 1, 4],
    ],
    ...[
      [BIT_DEPTH_CODES[bitDepth] ?? 0, 3],
      [0, 1],
    ],
    ...[...Buffer.from(String.fromCodePoint(codedNumber))].map((byte) => [byte, 8]),
    ...[
      [channels[0].length - 1, 16],
      [sampleRate, 16],
    ],
  ]);
  const subframes = packBits(
    channels.flatMap((samples) => [[2, 8], ...samples.map((sample) => [sample, bitDepth])]),
  );
  return appendCrc(Buffer.concat([appendCrc(header, 0x07, 8), subframes]), 0x8005, 16);
}
