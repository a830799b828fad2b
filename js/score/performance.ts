import { compareByStart, groupBySource } from '../model/notes.js';
import { ROLES, SOURCE_FAMILIES } from '../model/sources.js';
import type { Timeline } from '../model/timeline.js';
import type { CompleteScore, Span } from '../model/types.js';
import { parseSourceTuning, parseTuning, type FretboardOptions } from './fretboard.js';

/** The core's `kNoFret`. */
const NO_FRET = -1;

/**
 * Serializes a score to the flat array that the core's `unpackScoreInput()` reads. Beats count from
 * the timeline's first bar line. A source that is not visible still informs the quantisation.
 */
export function packPerformance(
  score: CompleteScore,
  timeline: Timeline,
  options: FretboardOptions,
  isVisible: (sourceIndex: number) => boolean = () => true,
): Float64Array {
  // The last bar is repeated, because a note at the very end may be quantised into the next bar.
  const bars = [...timeline.bars, ...timeline.bars.slice(-1)];
  const totalBeatCount = bars.reduce((sum, { beatCount }) => sum + beatCount, 0);

  const values: number[] = [];
  const writeList = <Item>(items: Item[], write: (item: Item, index: number) => unknown): void => {
    values.push(items.length);
    items.forEach(write);
  };
  const writeNumber = (value: number): number => values.push(value);
  const writeSpan = ({ start, end }: Span): number => values.push(start, end);

  const notesBySource = groupBySource(
    score.notes.map((note, index) => ({ source: note.source, start: note.start, note, index })),
    score.sources.length,
  );
  writeList(score.sources, (source, sourceIndex) => {
    const { program, role, family, capo = 0, instrument } = source;
    values.push(program, ROLES.indexOf(role), SOURCE_FAMILIES.indexOf(family));
    values.push(Number(isVisible(sourceIndex)));
    writeList(parseSourceTuning(source).reverse(), writeNumber);
    writeList((notesBySource[sourceIndex] ?? []).sort(compareByStart), ({ note, index }) => {
      const { start, end, release = end, pitch, velocity, string = 0, fret = NO_FRET } = note;
      values.push(index, start, release, end, pitch, velocity, string);
      values.push(Number(note.isLengthExact ?? false), note.cents, Number(!!note.bend), fret);
    });
    values.push(capo, Number(instrument !== undefined));
  });
  writeList(bars, ({ beatCount, signature, key }) =>
    values.push(beatCount, signature.unit, signature.unitsInBeat, key.fifths),
  );
  const originBeat = timeline.barLines[0] ?? 0;
  writeList(
    Array.from({ length: totalBeatCount + 1 }, (_, beat) => timeline.toSeconds(originBeat + beat)),
    writeNumber,
  );
  const firstFullBarIndex = 1 - (bars[0]?.number ?? 1);
  values.push(firstFullBarIndex, Number(score.swing ?? false));
  writeList([...(score.pedal ?? [])].sort(compareByStart), writeSpan);
  writeList(score.chords ?? [], writeSpan);
  writeList(parseTuning(options.tuning)?.reverse() ?? [], writeNumber);
  values.push(options.capo ?? NO_FRET);
  return Float64Array.from(values);
}
