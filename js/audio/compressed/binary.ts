// Primitives for parsing binary formats. Bytes past the end of an array read as zero.

/** Whether `bytes` hold the Latin-1 string `magic` at `offset`. */
export function hasMagic(bytes: Uint8Array, offset: number, magic: string): boolean {
  for (let i = 0; i < magic.length; i++) {
    if (bytes[offset + i] !== magic.charCodeAt(i)) return false;
  }
  return true;
}

/** Returns the first offset of `magic` at or after `startOffset`, or -1. */
export function findMagic(bytes: Uint8Array, magic: string, startOffset = 0): number {
  let offset = startOffset - 1;
  do offset = bytes.indexOf(magic.charCodeAt(0), offset + 1);
  while (offset >= 0 && !hasMagic(bytes, offset, magic));
  return offset;
}

export function readUintBE(bytes: Uint8Array, offset: number, byteCount: number): number {
  let value = 0;
  for (let i = 0; i < byteCount; i++) value = 256 * value + (bytes[offset + i] ?? 0);
  return value;
}

export function readUintLE(bytes: Uint8Array, offset: number, byteCount: number): number {
  let value = 0;
  for (let i = byteCount - 1; i >= 0; i--) value = 256 * value + (bytes[offset + i] ?? 0);
  return value;
}

/** Creates the lookup table of a most-significant-bit-first CRC of `bitCount` bits. */
export function createCrcTable(polynomial: number, bitCount: number): Int32Array {
  return Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte << (bitCount - 8);
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc << 1) ^ ((crc >> (bitCount - 1)) & 1 ? polynomial : 0);
    }
    return crc & (2 ** bitCount - 1);
  });
}
