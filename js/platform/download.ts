import type { RandomAccessFile } from './platform.js';

export function openBlob(blob: Blob): RandomAccessFile {
  return { size: blob.size, read: (start, end) => blob.slice(start, end).arrayBuffer() };
}

/** Downloads `url` into a Blob, which a browser can keep on disk. */
export async function downloadFile(
  url: string | URL,
  signal?: AbortSignal,
): Promise<RandomAccessFile> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return openBlob(await response.blob());
}
