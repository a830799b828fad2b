/** Reads [start, end) in ranges of `chunkLength`, requesting the next while the current is in use. */
export async function* readWithPrefetch<Chunk>(
  start: number,
  end: number,
  chunkLength: number,
  readRange: (start: number, end: number) => Promise<Chunk>,
): AsyncIterable<Chunk> {
  const requestChunk = (offset: number): Promise<Chunk> | undefined =>
    offset < end ? readRange(offset, Math.min(end, offset + chunkLength)) : undefined;
  for (let offset = start, pendingChunk = requestChunk(start); pendingChunk;) {
    const chunk = await pendingChunk;
    pendingChunk = requestChunk((offset += chunkLength));
    yield chunk;
  }
}
