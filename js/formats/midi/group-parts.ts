// Groups a MIDI file's key presses by the instrument that plays them.
import {
  getProgramFamily,
  getProgramFrettedKind,
  isTwoHandedProgram,
} from '../../model/general-midi.js';
import { SIGNATURE } from '../../support/signature.js';
import { computeMedian } from '../../support/statistics.js';
import type { KeyPress } from './pair-notes.js';
import type { Sequence } from './sequence.js';

/** The key presses of one instrument. */
export interface MidiPart {
  /** The track name, which may be empty. */
  name: string;
  /** The index of the part's first track, and the ID of its first channel or zone manager. */
  track: number;
  channelId: number;
  program: number;
  isDrums: boolean;
  presses: KeyPress[];
}

/** A string's note may overlap the next by this much, as a MIDI pickup's note-off is late. */
const MAX_STRING_OVERLAP_SECONDS = 0.05;

/** A bass guitar has this many strings. Fewer monophonic channels are more often several players. */
const MIN_STRING_CHANNEL_COUNT = 4;

/** The minimum difference between the median pitches of two hands, in semitones. */
const MIN_HAND_INTERVAL = 7;

/** Words for a hand or staff in English, German, French, Italian, Spanish and Japanese. */
const RIGHT_HAND_PATTERN =
  /(?<!\p{L})(?:right|r\.?\s?h\.?|r|upper|treble|rechts|rechte|droite|destra|derecha)(?!\p{L})|右手/iu;
const LEFT_HAND_PATTERN =
  /(?<!\p{L})(?:left|l\.?\s?h\.?|l|lower|bass|links|linke|gauche|sinistra|izquierda)(?!\p{L})|左手/iu;
const HAND_WORD_PATTERN = /(?<!\p{L})(?:hand|staff|main|mano)(?!\p{L})/iu;
const STRING_NAME_PATTERN = /(?<!\p{L})string\s*\d+/iu;

function groupBy<Item>(items: Item[], getKey: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = getKey(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Returns `name` without the first match of `pattern`, or undefined if there is no match. */
function removeFromName(name: string, pattern: RegExp): string | undefined {
  if (!pattern.test(name)) return undefined;
  const words = name.replace(pattern, ' ').replace(HAND_WORD_PATTERN, ' ');
  return words
    .split(/[\s,:_()[\]-]+/)
    .filter(Boolean)
    .join(' ');
}

function mergeParts(parts: [MidiPart, ...MidiPart[]], name = parts[0].name): MidiPart {
  const presses = parts.flatMap((part) => part.presses).sort((a, b) => a.onSeconds - b.onSeconds);
  return { ...parts[0], name, presses };
}

/**
 * Returns one part for each track, channel or MPE zone, and program. A change of drum kit does not
 * start a new part.
 */
function splitParts(presses: KeyPress[], { events }: Sequence): MidiPart[] {
  const trackNames = new Map<number, string>();
  for (const event of events)
    if (event.type === 'trackName' && !trackNames.has(event.track))
      trackNames.set(event.track, event.text);
  const getChannelId = ({ channel, manager = channel }: KeyPress): number => manager.id;
  const getPartKey = (press: KeyPress): string =>
    `${press.track} ${getChannelId(press)} ${press.isDrums ? 'drums' : (press.program ?? 0)}`;
  return groupBy(presses, getPartKey).map((group) => {
    const [{ track, program = 0, isDrums }] = group;
    const [name, channelId] = [trackNames.get(track) ?? '', getChannelId(group[0])];
    return { name, track, channelId, program, isDrums, presses: group };
  });
}

function isMonophonic({ presses }: MidiPart): boolean {
  return presses.every(
    ({ offSeconds }, index) =>
      offSeconds <= (presses[index + 1]?.onSeconds ?? Infinity) + MAX_STRING_OVERLAP_SECONDS,
  );
}

/**
 * Merges the channels of one track and program if `shouldMerge` returns true for them. Its
 * `isFullTrack` argument is true if the track has no other notes.
 */
function mergeTrackChannels(
  parts: MidiPart[],
  shouldMerge: (group: [MidiPart, ...MidiPart[]], isFullTrack: boolean) => boolean,
): MidiPart[] {
  return groupBy(parts, ({ track }) => track).flatMap((trackParts) =>
    groupBy(trackParts, (part) => (part.isDrums ? part : part.program)).flatMap((group) =>
      group.length > 1 && shouldMerge(group, group.length === trackParts.length)
        ? [mergeParts(group)]
        : group,
    ),
  );
}

/** Merges the tracks of a guitar or bass whose names differ only by `string N`. */
function mergeNamedStrings(parts: MidiPart[]): MidiPart[] {
  const getBaseName = ({ name, program, isDrums }: MidiPart): string | undefined =>
    !isDrums && getProgramFrettedKind(program)
      ? removeFromName(name, STRING_NAME_PATTERN)
      : undefined;
  const getKey = (part: MidiPart): unknown => {
    const baseName = getBaseName(part);
    return baseName === undefined ? part : `${part.program} ${baseName}`;
  };
  return groupBy(parts, getKey).map((group) =>
    group.length > 1 ? mergeParts(group, getBaseName(group[0])) : group[0],
  );
}

/** Merges each pair of keyboard parts whose names differ only by a word for right and left. */
function mergeNamedHands(parts: MidiPart[]): MidiPart[] {
  const result = new Set(parts);
  const keyboards = parts.filter(({ isDrums, program }) => !isDrums && isTwoHandedProgram(program));
  const getHandKey = ({ name, program }: MidiPart, pattern: RegExp): string | undefined => {
    const baseName = removeFromName(name, pattern);
    return baseName === undefined ? undefined : `${program} ${baseName.toLowerCase()}`;
  };
  const leftHands = keyboards.map((part) => ({ part, key: getHandKey(part, LEFT_HAND_PATTERN) }));
  for (const right of keyboards) {
    const rightKey = getHandKey(right, RIGHT_HAND_PATTERN);
    if (rightKey === undefined || !result.has(right)) continue;
    const left = leftHands.find(
      ({ part, key }) => key === rightKey && part !== right && result.has(part),
    )?.part;
    if (!left) continue;
    result.delete(left);
    result.delete(right);
    result.add(mergeParts([right, left], removeFromName(right.name, RIGHT_HAND_PATTERN)));
  }
  return [...result];
}

function isPiano({ isDrums, program }: MidiPart): boolean {
  return !isDrums && getProgramFamily(program) === 'piano';
}

/** Whether two piano parts of one name, on different channels, have the registers of two hands. */
function hasHandRegisters([first, second]: MidiPart[]): boolean {
  if (!first || !second) return false;
  const computeMedianPitch = ({ presses }: MidiPart): number =>
    computeMedian(presses.map(({ noteNumber }) => noteNumber));
  // Without a program change, the parts may be any two instruments.
  const hasProgram = [first, second].every(({ presses }) => presses[0]?.program !== undefined);
  const interval = Math.abs(computeMedianPitch(first) - computeMedianPitch(second));
  return hasProgram && interval >= MIN_HAND_INTERVAL;
}

/**
 * Merges piano parts with the same name and program, which notation programs write for each staff.
 * They must share a channel, or be a pair with the registers of two hands.
 */
function mergeStaves(parts: MidiPart[]): MidiPart[] {
  // MuseScore names only the track of an instrument's first staff.
  const namedParts = parts.map((part, index) => {
    const previous = parts[index - 1];
    const isNextStaff = previous?.channelId === part.channelId && previous.track === part.track - 1;
    const inheritsName = isNextStaff && !part.name && isPiano(part) && isPiano(previous);
    return inheritsName ? { ...part, name: previous.name } : part;
  });
  const getKey = (part: MidiPart): unknown =>
    isPiano(part) ? `${part.program} ${part.name}` : part;
  return groupBy(namedParts, getKey).flatMap((group) => {
    if (group.length === 2 && hasHandRegisters(group)) return [mergeParts(group)];
    // Many unnamed tracks on one channel are more often an ensemble without program changes.
    return groupBy(group, ({ channelId }) => channelId).flatMap((staves) =>
      staves[0].name || staves.length === 2 ? [mergeParts(staves)] : staves,
    );
  });
}

function sortParts(parts: MidiPart[]): MidiPart[] {
  return parts.sort((a, b) => a.track - b.track || a.channelId - b.channelId);
}

/** Returns one part for each instrument, sorted by track, then channel, then first note. */
export function groupParts(presses: KeyPress[], sequence: Sequence): MidiPart[] {
  const parts = sortParts(splitParts(presses, sequence));
  // toMidi() writes exactly one track for each source.
  if (sequence.events.some((event) => event.type === 'text' && event.text === SIGNATURE))
    return sortParts(mergeNamedHands(mergeTrackChannels(parts, () => true)));

  const trackParts = mergeTrackChannels(parts, (group, isFullTrack) => {
    const isFretted = !!getProgramFrettedKind(group[0].program);
    // The single track of a format 0 file does not identify an instrument.
    const isInstrumentTrack = isFullTrack && sequence.format !== 0;
    const hasStringChannels = group.length >= MIN_STRING_CHANNEL_COUNT && group.every(isMonophonic);
    return isFretted && (isInstrumentTrack || hasStringChannels);
  });
  return sortParts(mergeNamedHands(mergeNamedStrings(mergeStaves(sortParts(trackParts)))));
}
