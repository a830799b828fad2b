import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../setup/shell.ts';
import { printTable } from './table.ts';

const FILES_BY_FEATURE: Record<string, string[]> = {
  '`transcribe()` on samples': ['index.js', 'worker.js', 'core.wasm'],
  'Parts or stems add': ['extras.js', 'extras.wasm', 'eigeninstruments.bin', 'songs.bin'],
  'A score adds': ['score.wasm'],
  '`listen()` adds': ['live.bin', 'worklet.js'],
  '`createTranscriber()` adds': ['core.js'],
  'The elements add': ['elements.js'],
  "The elements' stems and file readers add": ['elements-analysis.js'],
  '`encodeAudio()` adds': ['codecs/encoder.js'],
  'Another speed adds': ['stretch.js'],
  'A compressed file adds': ['codecs/reader.js'],
  'MP4 or WebM adds': ['codecs/containers.js'],
  'MP3 adds': ['codecs/mp3.js'],
  'FLAC adds': ['codecs/flac.js'],
  'Vorbis adds': ['codecs/vorbis.js'],
  'AAC or ALAC adds': ['codecs/aac.js'],
  'Opus adds': ['codecs/opus.js'],
};

export function printDownloadSizes(): void {
  const getGzippedSize = (file: string): number =>
    gzipSync(readFileSync(join(ROOT, 'dist', file))).length;
  printTable(
    Object.entries(FILES_BY_FEATURE).map(([name, files]) => ({
      Download: name,
      'kB, gzipped': (files.reduce((sum, file) => sum + getGzippedSize(file), 0) / 1000).toFixed(0),
    })),
  );
}
