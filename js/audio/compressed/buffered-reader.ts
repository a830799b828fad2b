import type { ByteSource } from '../byte-source.js';
import type { PacketGroup } from '../packet-index.js';

const BUFFER_BYTES = 1 << 19;

/** Serves many small, mostly sequential reads from a few large ones. */
export class BufferedReader {
  readonly size: number;
  #buffer: Uint8Array = new Uint8Array();
  #bufferOffset = 0;

  constructor(private readonly file: ByteSource) {
    this.size = file.size;
  }

  /** Returns the buffered bytes from `offset` on: at least `minBytes`, unless the file ends first. */
  async readAtLeast(offset: number, minBytes: number): Promise<Uint8Array> {
    const end = Math.min(offset + minBytes, this.size);
    if (offset >= end) return new Uint8Array();
    if (offset < this.#bufferOffset || end > this.#bufferOffset + this.#buffer.length) {
      this.#bufferOffset = offset;
      this.#buffer = await this.file.read(offset, offset + Math.max(minBytes, BUFFER_BYTES));
    }
    return this.#buffer.subarray(offset - this.#bufferOffset);
  }

  /**
   * Returns the first file offset from `startOffset` on at which `search` matches, or the file size.
   * `search` returns an index or -1, and needs `lookaheadBytes` from that index to be certain.
   */
  async findOffset(
    startOffset: number,
    lookaheadBytes: number,
    search: (bytes: Uint8Array) => number,
  ): Promise<number> {
    for (let offset = startOffset; offset < this.size;) {
      const bytes = await this.readAtLeast(offset, 2 * lookaheadBytes);
      const isAtEnd = offset + bytes.length >= this.size;
      const searchedBytes = isAtEnd ? bytes.length : bytes.length - lookaheadBytes;
      const index = search(bytes);
      if (index >= 0 && index < searchedBytes) return offset + index;
      offset += searchedBytes;
    }
    return this.size;
  }
}

/** Yields the byte range of each of `groups`. */
export async function* readGroupBytes(
  file: ByteSource,
  groups: PacketGroup[],
): AsyncIterable<Uint8Array> {
  const reader = new BufferedReader(file);
  for (const { start, end } of groups) {
    yield (await reader.readAtLeast(start, end - start)).subarray(0, end - start);
  }
}
