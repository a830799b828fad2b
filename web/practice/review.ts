// Turns a comparison into what the review shows.
import { listBars, type BarTempo, type Comparison, type NoteMatch } from 'eigennote';
import {
  STATUS_COLOURS,
  toPerformanceTime,
  toReferenceTime,
} from '../../js/elements/comparison.js';
import { formatPitch } from '../../js/elements/format.js';
import type { BeatTimeline } from '../../js/elements/timeline.js';
import type { Performance } from './inputs.js';
import type { Passage, PassageNote } from './passage.js';

export const VERDICT_COLOURS = { ...STATUS_COLOURS, mistimed: '#0e7fc2' };

export type Verdict = keyof typeof VERDICT_COLOURS;

export interface Mistake {
  verdict: Verdict;
  barNumber: number;
  text: string;
  /** Seconds in the performance, and in the score. */
  time: number;
  referenceTime: number;
}

export interface Review {
  performance: Performance;
  alignment: Comparison['alignment'];
  /** In the order of the passage's notes. */
  verdicts: Verdict[];
  extraCount: number;
  /** In the order of the score. */
  mistakes: Mistake[];
  /** Numbered as in the full score. */
  bars: BarTempo[];
}

/** A correct note is early or late if it is further than this from the player's own tempo. */
const MAX_TIMING_ERROR_SECONDS = 0.12;

/** Names the sounding `pitch` as it would be written next to `neighbour`, whose part may transpose. */
function formatAsWritten(pitch: number, neighbour?: PassageNote): string {
  return formatPitch(neighbour ? pitch + neighbour.written.pitch - neighbour.note.pitch : pitch);
}

function formatMistake(expected: PassageNote, match: NoteMatch, transposition: number): string {
  const { written } = expected;
  const { note: played, status, timingErrorSeconds = 0 } = match;
  if (!played) return `${written.name} was missed`;
  if (status === 'wrong')
    return `${formatAsWritten(played.pitch - transposition, expected)} instead of ${written.name}`;
  const seconds = Math.abs(timingErrorSeconds).toFixed(1);
  return `${written.name} was ${seconds}\u00a0s ${timingErrorSeconds > 0 ? 'late' : 'early'}`;
}

interface ReviewInputs {
  passage: Passage;
  /** That of the full score. */
  timeline: BeatTimeline;
  performance: Performance;
  comparison: Comparison;
  /** False if the score waited for the player, who then had no tempo to keep. */
  judgesTiming: boolean;
}

export function createReview(inputs: ReviewInputs): Review {
  const { passage, timeline, performance, comparison, judgesTiming } = inputs;
  const { matches, extraNotes, alignment, transposition } = comparison;
  const findBarNumber = (seconds: number): number => timeline.findBar(seconds)?.number ?? 0;
  const verdicts = matches.map(({ status, timingErrorSeconds = 0 }): Verdict => {
    const isMistimed = judgesTiming && Math.abs(timingErrorSeconds) > MAX_TIMING_ERROR_SECONDS;
    return status === 'correct' && isMistimed ? 'mistimed' : status;
  });

  const mistimedTicks = new Set<number>();
  const mistakes = passage.notes.flatMap((passageNote, index): Mistake[] => {
    const [{ note, written }, match, verdict] = [passageNote, matches[index], verdicts[index]];
    if (!match || (verdict !== 'wrong' && verdict !== 'missed' && verdict !== 'mistimed'))
      return [];
    // A chord that is early or late is listed once.
    if (verdict === 'mistimed' && mistimedTicks.has(written.tick)) return [];
    if (verdict === 'mistimed') mistimedTicks.add(written.tick);
    const time = match.note?.start ?? toPerformanceTime(alignment, note.start);
    const text = formatMistake(passageNote, match, transposition);
    return [{ verdict, barNumber: written.barNumber, text, time, referenceTime: note.start }];
  });
  for (const { start: time, pitch } of extraNotes) {
    const referenceTime = toReferenceTime(alignment, time);
    const neighbour =
      passage.notes.findLast(({ note }) => note.start <= referenceTime) ?? passage.notes[0];
    const text = `An extra ${formatAsWritten(pitch - transposition, neighbour)}`;
    mistakes.push({
      verdict: 'extra',
      barNumber: findBarNumber(referenceTime),
      text,
      time,
      referenceTime,
    });
  }
  mistakes.sort((a, b) => a.barNumber - b.barNumber || a.referenceTime - b.referenceTime);

  // The reference's bars are numbered from the passage's first note.
  const [firstBar] = listBars(passage.reference);
  const numberOffset = firstBar ? findBarNumber(firstBar.start) - firstBar.number : 0;
  const bars = comparison.bars.map((bar) => ({ ...bar, number: bar.number + numberOffset }));
  return { performance, alignment, verdicts, extraCount: extraNotes.length, mistakes, bars };
}

export function countVerdicts({ verdicts, extraCount }: Review, ...selected: Verdict[]): number {
  const noteCount = verdicts.filter((verdict) => selected.includes(verdict)).length;
  return noteCount + (selected.includes('extra') ? extraCount : 0);
}
