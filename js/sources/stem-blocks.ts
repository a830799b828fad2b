// Splits a recording into blocks, which workers separate independently.
import type { Parts } from '#extras';
import { splitIntoSegments, type Segment } from '../notes/segments.js';
import { createActiveNoteLookup, selectRelativeNotes } from './active-notes.js';
import type { PassSettings } from './extract-features.js';

/** Each worker holds one block's stems. The blocks do not depend on the number of workers. */
const TARGET_BLOCK_BYTES = 15e6;
const MIN_BLOCK_SECONDS = 4;
const MAX_BLOCK_SECONDS = 12;

/** The time that the combs need to converge on their notes' pitches. */
const MIN_PRE_ROLL_SECONDS = 1;

/** A segment in samples, and the parts that are active in it, with times relative to its origin. */
export interface StemBlock extends Segment {
  parts: Parts;
  tuningCents: number;
}

/** Returns the number of blocks, and a buffer size that holds the stems of any one of them. */
export function planStemBlocks(
  { outputCount }: Parts,
  { sampleRate, channelCount, duration }: PassSettings,
): { blockCount: number; blockBytes: number } {
  const frameBytes = (outputCount + 1) * channelCount * Float32Array.BYTES_PER_ELEMENT;
  const seconds = Math.max(MIN_BLOCK_SECONDS, TARGET_BLOCK_BYTES / frameBytes / sampleRate);
  const blockCount = Math.ceil(duration / Math.min(MAX_BLOCK_SECONDS, seconds));
  return {
    blockCount,
    blockBytes: frameBytes * Math.ceil((duration * sampleRate + 1) / blockCount),
  };
}

/** Yields the blocks in order. The mask network needs `contextSeconds` on each side of a block. */
export function* createStemBlocks(
  parts: Parts,
  { sampleRate, duration, tuningCents }: PassSettings,
  blockCount: number,
  contextSeconds: number,
): Generator<StemBlock> {
  const sampleCount = Math.round(duration * sampleRate);
  const findActiveNotes = createActiveNoteLookup(parts.notes);
  const findActiveHits = createActiveNoteLookup(parts.hits);
  const partialsPerNote = parts.partials.length / parts.notes.length;
  const preRoll = Math.ceil(Math.max(MIN_PRE_ROLL_SECONDS, contextSeconds) * sampleRate);
  const getBoundary = (index: number): number => Math.floor((index * sampleCount) / blockCount);
  for (const segment of splitIntoSegments(blockCount, getBoundary, preRoll)) {
    const origin = segment.origin / sampleRate;
    const end = segment.end / sampleRate + contextSeconds;
    const noteIndices = findActiveNotes(origin, end);
    const partials = noteIndices.flatMap((index) => [
      ...parts.partials.subarray(index * partialsPerNote, (index + 1) * partialsPerNote),
    ]);
    yield {
      ...segment,
      tuningCents,
      parts: {
        ...parts,
        notes: selectRelativeNotes(parts.notes, noteIndices, origin),
        hits: selectRelativeNotes(parts.hits, findActiveHits(origin, end), origin),
        partials: Float32Array.from(partials),
      },
    };
  }
}
