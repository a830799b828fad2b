// Extracts the score from compressed MusicXML (.mxl), which is a ZIP archive.
import { Unzip, UnzipInflate } from 'fflate';
import { joinBytes } from '../../support/bytes.js';
import { wrapError } from '../../support/errors.js';
import { checkLimit, MAX_ARCHIVE_ENTRY_COUNT, MAX_DOCUMENT_BYTES, rejectFile } from './limits.js';
import { decodeXml, findAll, getAttribute, parseXml } from './xml-tree.js';

/** Deflate expands a chunk at most 1032 times, which bounds the excess over MAX_DOCUMENT_BYTES. */
const CHUNK_BYTES = 16_384;

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
}

/** Returns the first matching entry. Its size is counted, since the header's may be wrong. */
function extractEntry(
  archive: Uint8Array,
  matchesName: (name: string) => boolean,
): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  const entry = { isFound: false, isComplete: false };
  let [byteCount, entryCount] = [0, 0];
  const unzip = new Unzip((file) => {
    checkLimit(++entryCount, MAX_ARCHIVE_ENTRY_COUNT, 'archive entries');
    if (entry.isFound || !matchesName(file.name)) return;
    entry.isFound = true;
    file.ondata = (error, chunk, isFinal) => {
      if (error) throw error;
      checkLimit((byteCount += chunk.length), MAX_DOCUMENT_BYTES, 'bytes after decompression');
      chunks.push(chunk);
      entry.isComplete = isFinal;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let offset = 0; offset < archive.length && !entry.isComplete; offset += CHUNK_BYTES)
      unzip.push(archive.subarray(offset, offset + CHUNK_BYTES));
  } catch (error) {
    throw wrapError(error, 'BAD_NOTES', 'The MusicXML file is a damaged ZIP archive');
  }
  if (entry.isFound && !entry.isComplete) rejectFile('is a truncated ZIP archive');
  return entry.isFound ? joinBytes(chunks) : undefined;
}

/**
 * Returns the document that the archive's container names. Otherwise it is the first XML document,
 * since archivers differ in how they encode a name, and a plain ZIP file has no container.
 */
export function extractScore(archive: Uint8Array): Uint8Array {
  const container = extractEntry(archive, (name) => name === 'META-INF/container.xml');
  const [rootFile] = findAll(container && parseXml(decodeXml(container)), 'rootfiles', 'rootfile');
  const path = getAttribute(rootFile, 'full-path');
  return (
    extractEntry(archive, (name) => name === path) ??
    extractEntry(archive, (name) => /^(?!META-INF|__MACOSX).*\.(music)?xml$/i.test(name)) ??
    rejectFile('is a ZIP archive with no .musicxml or .xml entry')
  );
}
