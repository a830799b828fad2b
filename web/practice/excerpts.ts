// The excerpts that the practice view offers to play.
import type { Span } from 'eigennote';
import { toReferenceTime } from '../../js/elements/comparison.js';
import type { Excerpt } from './excerpt-player.js';
import type { Passage } from './passage.js';
import type { Review } from './review.js';

/** A mistake is played with this much before it and after it. */
const CONTEXT_SECONDS = 1.25;

export function getSpanAround(seconds: number): Span {
  return { start: seconds - CONTEXT_SECONDS, end: seconds + CONTEXT_SECONDS };
}

/** Returns `span` of the passage as it is written, or by default all of it. */
export function createWrittenExcerpt(
  id: string,
  { reference, start, end }: Passage,
  span?: Span,
): Excerpt {
  return {
    id,
    source: reference,
    start: Math.max(start, span?.start ?? 0),
    end: Math.min(end, span?.end ?? end),
  };
}

/** Returns `span` of the take, or by default all of it from just before its first note. */
export function createTakeExcerpt(
  id: string,
  { performance, alignment }: Review,
  span?: Span,
): Excerpt {
  const { start, end } = span ?? {
    start: getSpanAround(alignment[0]?.time ?? 0).start,
    end: Infinity,
  };
  return {
    id,
    source: performance,
    start,
    end,
    toScoreTime: toReferenceTime.bind(null, alignment),
  };
}
