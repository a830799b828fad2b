/** Random access to a file of `size` bytes. `read` copies [start, end), clamped to that size. */
export interface ByteSource {
  size: number;
  read: (start: number, end: number) => Promise<Uint8Array<ArrayBuffer>>;
}

const ID3_HEADER_BYTES = 10;

/** Decodes one character per byte, for comparing chunk IDs and magic numbers. */
export function decodeLatin1(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

/** Returns a view of the byte range [start, end) of `file`, with offsets relative to `start`. */
export function sliceSource(file: ByteSource, start: number, end = file.size): ByteSource {
  return {
    size: end - start,
    read: (readStart, readEnd) => file.read(start + readStart, Math.min(end, start + readEnd)),
  };
}

/** Returns `file` without its leading ID3v2 tag, which some taggers prepend to any format. */
export async function skipId3Tag(file: ByteSource): Promise<ByteSource> {
  const header = await file.read(0, ID3_HEADER_BYTES);
  if (!decodeLatin1(header).startsWith('ID3')) return file;
  const bodyBytes = header.subarray(6).reduce((sum, byte) => 128 * sum + byte, 0);
  return sliceSource(file, header.length + bodyBytes);
}
