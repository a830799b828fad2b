// Reuses the buffers of stem blocks, within a call and between calls. An engine collects large
// buffers only after tens of megabytes have accumulated, and freeing them fragments the native heap.

/** Weak, so that the pool retains no memory once the process is idle. */
const freeBuffers: WeakRef<ArrayBuffer>[] = [];

/** Returns a buffer of at least `byteCount` bytes, with arbitrary contents. */
export function acquireBuffer(byteCount: number): ArrayBuffer {
  while (freeBuffers.length > 0) {
    const buffer = freeBuffers.pop()?.deref();
    if (buffer && buffer.byteLength >= byteCount) return buffer;
  }
  return new ArrayBuffer(byteCount);
}

/** Nothing may use `buffer`, or any view of it, afterwards. */
export function releaseBuffer(buffer: ArrayBuffer): void {
  freeBuffers.push(new WeakRef(buffer));
}
