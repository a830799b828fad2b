// Unfolds repeats, endings and jumps (da capo, dal segno, coda) into a playing order.
import { checkLimit, MAX_JUMP_MARK_COUNT, MAX_PLAYED_BAR_COUNT } from './limits.js';
import { findAll, parseNumber, type XmlElement } from './xml-tree.js';

/** The `sound` attribute of each navigation mark, and its text in files that only print it. */
const JUMP_PATTERNS = {
  dacapo: /^(d\.\s?c\b|da capo)/i,
  dalsegno: /^(d\.\s?s\b|dal segno)/i,
  tocoda: /^(to|al) coda/i,
  fine: /^fine\W*$/i,
  segno: /^[𝄋\uE047]$/u,
  coda: /^(coda\W*$|[𝄌\uE048])/iu,
};

type JumpKind = keyof typeof JUMP_PATTERNS;

/** The navigation marks of one measure. */
interface Navigation {
  startsRepeat: boolean;
  /** The number of times that the passage is played, if the measure ends with a repeat sign. */
  playCount?: number;
  repeatsAfterJump: boolean;
  /** The passes of an ending that starts here. */
  endingPasses?: number[];
  stopsEnding: boolean;
  /** The value is the mark's label, which pairs a jump with its target. */
  jumps: Partial<Record<JumpKind, string>>;
  /** The ending that contains the measure. All endings of one passage share `group`. */
  ending?: { passes: number[]; group: { lastPass: number } };
}

/** Parses `1`, `1, 2` or `1-3`. */
function parsePasses(text: string): number[] {
  return [...text.slice(0, 100).matchAll(/(\d\d?)(?:\W?[-–]\W?(\d\d?))?/g)].flatMap(
    ([, first = '', last = first]) =>
      Array.from({ length: +last - +first + 1 }, (_, index) => +first + index),
  );
}

/** `elements` has the measure in each part, since some programs write a mark in only one. */
function readNavigation(elements: XmlElement[]): Navigation {
  const findMarks = (...path: string[]): XmlElement[] =>
    elements.flatMap((element) => findAll(element, ...path));
  const repeats = findMarks('barline', 'repeat').map(({ attributes }) => attributes);
  const backward = repeats.find(({ direction }) => direction === 'backward');
  const endings = findMarks('barline', 'ending');
  const ending = endings.find(({ attributes }) => attributes.type === 'start');
  const sounds = [...findMarks('sound'), ...findMarks('direction', 'sound')];
  const words = findMarks('direction', 'direction-type', 'words');
  const jumps: Navigation['jumps'] = {};
  for (const [kind, pattern] of Object.entries(JUMP_PATTERNS)) {
    const label = sounds.find(({ attributes }) => kind in attributes)?.attributes[kind];
    const isPrinted =
      words.some(({ text }) => pattern.test(text)) ||
      [...findMarks('direction', 'direction-type', kind), ...findMarks('barline', kind)].length > 0;
    if (label === undefined ? isPrinted : label !== 'no') jumps[kind as JumpKind] = label ?? '';
  }
  return {
    startsRepeat: repeats.some(({ direction }) => direction === 'forward'),
    playCount: backward && (parseNumber(backward.times) ?? 2),
    repeatsAfterJump: backward?.['after-jump'] === 'yes',
    endingPasses: ending && parsePasses(ending.attributes.number?.trim() || ending.text),
    stopsEnding: endings.some(({ attributes }) => attributes.type !== 'start'),
    jumps,
  };
}

/** Sets each measure's `ending`. */
function assignEndings(measures: Navigation[]): void {
  let ending: Navigation['ending'];
  let [startIndex, isOpen] = [0, false];
  for (const [index, measure] of measures.entries()) {
    const { endingPasses: passes = [], startsRepeat } = measure;
    if (startsRepeat && passes.length === 0) ending = undefined;
    if (passes.length > 0) {
      const previous =
        ending && Math.min(...passes) > Math.min(...ending.passes) ? ending : undefined;
      // The previous ending lasts until this one, even if its bracket is drawn shorter.
      if (previous)
        for (const earlier of measures.slice(startIndex, index)) earlier.ending = previous;
      ending = { passes, group: previous?.group ?? { lastPass: 0 } };
      ending.group.lastPass = Math.max(ending.group.lastPass, ...passes);
      [startIndex, isOpen] = [index, true];
    }
    if (isOpen) measure.ending = ending;
    if (measure.stopsEnding || startsRepeat || measure.playCount !== undefined) isOpen = false;
  }
}

/** Sets `tocoda` on the first of two coda signs, where a file has no other mark for the jump. */
function assignCodaJumps(measures: Navigation[]): void {
  const [first, second] = measures.filter(({ jumps }) => 'coda' in jumps);
  if (first && second && !measures.some(({ jumps }) => 'tocoda' in jumps)) first.jumps.tocoda = '';
}

/** Returns the indices into one movement's `measures`, in playing order. */
function unfoldMovement(measures: Navigation[], countBar: () => void): number[] {
  const markCount = measures.filter(({ jumps }) => Object.keys(jumps).length > 0).length;
  checkLimit(markCount, MAX_JUMP_MARK_COUNT, 'jump marks in a movement');
  assignEndings(measures);
  assignCodaJumps(measures);
  /** Searches from `start` by `step` for the mark with `label`, or else for any mark of `kind`. */
  const findTarget = (
    kind: JumpKind,
    label: string,
    start: number,
    step: number,
  ): number | undefined => {
    let nearest: number | undefined;
    for (let index = start; measures[index]; index += step) {
      const candidate = measures[index]?.jumps[kind];
      if (candidate === label) return index;
      if (candidate !== undefined) nearest ??= index;
    }
    return nearest;
  };
  const order: number[] = [];
  let [index, repeatStart, pass] = [0, 0, 1];
  /** The index of the latest jump that was taken. The measures up to it are being replayed. */
  let jumpIndex = -1;
  for (let measure; (measure = measures[index]);) {
    countBar();
    const { ending, jumps, playCount } = measure;
    const isReplay = index <= jumpIndex;
    const previousGroup = measures[index - 1]?.ending?.group;
    const leavesEndings = !!previousGroup && previousGroup !== ending?.group;
    // A repeat that starts in the last ending stays open.
    if (
      leavesEndings &&
      index !== repeatStart &&
      measures[repeatStart]?.ending?.group !== previousGroup
    )
      [repeatStart, pass] = [index, 1];
    const endingPass = isReplay && pass === 1 ? (ending?.group.lastPass ?? 1) : pass;
    const continuesEnding = order.at(-1) === index - 1 && measures[index - 1]?.ending === ending;
    const isRepeatTarget = measure.startsRepeat && index === repeatStart;
    if (ending && !ending.passes.includes(endingPass) && !continuesEnding && !isRepeatTarget) {
      index++;
      continue;
    }
    if (measure.startsRepeat && index !== repeatStart) [repeatStart, pass] = [index, 1];
    order.push(index);

    const isRepeated =
      playCount !== undefined && (!isReplay || (measure.repeatsAfterJump && !ending));
    if (isRepeated && pass < Math.max(playCount, ending?.group.lastPass ?? 0)) {
      [index, pass] = [repeatStart, pass + 1];
      continue;
    }
    let target: number | undefined;
    if (isReplay && jumps.tocoda !== undefined)
      target = findTarget('coda', jumps.tocoda, jumpIndex + 1, 1);
    else if (isReplay && jumps.fine !== undefined) target = jumpIndex + 1;
    else if (!isReplay) {
      // A sign in the jump's own measure only illustrates its text.
      if (jumps.dalsegno !== undefined) target = findTarget('segno', jumps.dalsegno, index - 1, -1);
      if (jumps.dacapo !== undefined) target ??= 0;
      if (target !== undefined) jumpIndex = index;
    }
    index = target ?? index + 1;
    if (target !== undefined || (playCount !== undefined && !ending))
      [repeatStart, pass] = [index, 1];
  }
  return order;
}

/**
 * Returns measure indices in playing order. `elements` is indexed by measure, then by part. A
 * movement starts where `barNumbers` restart, and no repeat or jump leaves its movement.
 */
export function computePlayingOrder(elements: XmlElement[][], barNumbers: number[]): number[] {
  const starts = barNumbers.flatMap((number, index) =>
    index === 0 || (number <= 1 && number < (barNumbers[index - 1] ?? 0)) ? [index] : [],
  );
  let barCount = 0;
  const countBar = (): void => {
    checkLimit(++barCount, MAX_PLAYED_BAR_COUNT, 'bars, with repeats unfolded');
  };
  return starts.flatMap((start, movement) =>
    unfoldMovement(elements.slice(start, starts[movement + 1]).map(readNavigation), countBar).map(
      (index) => start + index,
    ),
  );
}
