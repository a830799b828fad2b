import { formatTime } from '../messages.js';

/** A time range, in seconds, for which the file has no audio. */
export interface Gap {
  /**
   * `corrupt` is damaged data, and `corrupt-estimated` the same with a duration estimated from its
   * size in bytes. A `dropout` is a jump in the timestamps: that audio was never recorded.
   */
  kind: 'corrupt' | 'corrupt-estimated' | 'dropout';
  start: number;
  end: number;
}

const MAX_LISTED_GAPS = 5;

function formatGapTimes(gaps: Gap[]): string {
  const ranges = gaps.slice(0, MAX_LISTED_GAPS).map(({ start, end }) => {
    const [startText, endText] = [formatTime(start), formatTime(end)];
    return startText === endText ? `at ${startText}` : `from ${startText} to ${endText}`;
  });
  if (gaps.length > ranges.length) ranges.push(`and ${gaps.length - ranges.length} more times`);
  return ranges.join(', ');
}

/** Returns at most two warnings: one for all corrupt ranges, and one for all dropouts. */
export function formatGapWarnings(gaps: Gap[]): string[] {
  const corruptGaps = gaps.filter(({ kind }) => kind !== 'dropout');
  const dropouts = gaps.filter(({ kind }) => kind === 'dropout');
  const warnings = [];
  if (corruptGaps.length > 0) {
    const caveat = corruptGaps.some(({ kind }) => kind === 'corrupt-estimated')
      ? ' Its length is an estimate, so later times may be a little out.'
      : '';
    const times = formatGapTimes(corruptGaps);
    warnings.push(
      `The file is damaged ${times}. What could not be read counts as silence.${caveat}`,
    );
  }
  if (dropouts.length > 0) {
    const times = formatGapTimes(dropouts);
    warnings.push(`The recording drops out ${times}. That time counts as silence.`);
  }
  return warnings;
}
