// Applies an MP4 edit list. mediabunny shifts timestamps by the first edit, but ignores its duration
// and all later edits.
import type { StreamIndexer } from './indexer.js';
import type { Mp4Edit } from './mp4-boxes.js';

/** A range of mediabunny's timestamps that is presented. An empty edit has no `startSeconds`. */
export interface PresentedRange {
  startSeconds: number | undefined;
  durationSeconds: number;
  tickSeconds: number;
}

/**
 * Converts `edits` to the ranges that play in sequence from `originSeconds`. Leading empty edits are
 * part of the first range, and trailing ones are dropped. Returns none if nothing restricts the media.
 */
export function listPresentedRanges(edits: Mp4Edit[], originSeconds: number): PresentedRange[] {
  const hasMedia = (edit: Mp4Edit): boolean => edit.mediaStartSeconds !== undefined;
  const firstIndex = edits.findIndex(hasMedia);
  const [first, ...others] = edits.slice(firstIndex, edits.findLastIndex(hasMedia) + 1);
  // A duration of zero means all of the media.
  if (first?.mediaStartSeconds === undefined || first.durationSeconds === 0) return [];
  const delaySeconds = edits
    .slice(0, firstIndex)
    .reduce((sum, edit) => sum + edit.durationSeconds, 0);
  const shiftSeconds = delaySeconds - first.mediaStartSeconds;
  return [
    {
      startSeconds: originSeconds,
      durationSeconds: delaySeconds + first.durationSeconds - originSeconds,
      tickSeconds: first.tickSeconds,
    },
    ...others.map(({ mediaStartSeconds, ...edit }) => ({
      ...edit,
      startSeconds: mediaStartSeconds === undefined ? undefined : mediaStartSeconds + shiftSeconds,
    })),
  ];
}

/** Returns a slice of `media` for each of `ranges`. `toSamples` converts a timestamp to a position. */
export function sliceByRanges(
  media: StreamIndexer,
  ranges: PresentedRange[],
  toSamples: (seconds: number) => number,
): StreamIndexer[] {
  const { sampleRate } = media.format;
  return ranges.map(({ startSeconds, durationSeconds, tickSeconds }, index) => {
    const sampleCount = Math.round(durationSeconds * sampleRate);
    const start = startSeconds === undefined ? media.sampleCount : toSamples(startSeconds);
    // The media's own end is exact, so it is used where the last edit ends within a tick of it.
    const reachesMediaEnd = start + sampleCount + tickSeconds * sampleRate > media.sampleCount;
    const isLast = index === ranges.length - 1;
    return media.slice(start, isLast && reachesMediaEnd ? media.sampleCount : start + sampleCount);
  });
}
