import type { MidiEvent } from 'midi-file';
import { completeScore } from '../../model/complete.js';
import { formatKey } from '../../model/keys.js';
import { groupBySource } from '../../model/notes.js';
import { splitPedalBySource } from '../../model/pedal.js';
import { createPartsValidator } from '../../model/parts-option.js';
import { createSpanLookup } from '../../model/spans.js';
import { Timeline } from '../../model/timeline.js';
import type { CompleteScore, Note, Score, Source, Span } from '../../model/types.js';
import { quantiseNotes, type NotePositions } from '../../score/quantise.js';
import { BOOLEAN_VALIDATOR, checkOptions } from '../../support/options.js';
import { SIGNATURE } from '../../support/signature.js';
import { findBarOrigin } from './bar-origin.js';
import {
  createBendRangeEvents,
  createNoteEvents,
  createPedalEvents,
  createRpnEvents,
} from './channel-events.js';
import { RPNS } from './constants.js';
import { encodeMidiFile, encodeText } from './encode.js';
import { assignRoutes, type Route, type ScheduledNote } from './routes.js';
import { TempoMap } from './tempo-map.js';

export interface MidiOptions {
  /** Moves each note to its position in the sheet music. */
  quantise?: boolean;
  /** Gives each note its own channel, so that notes in chords can also bend. */
  mpe?: boolean;
  /** The indices of the sources to write. The tempo map remains that of the full score. */
  parts?: number[];
  /** If false, no pitch bends are written. */
  bends?: boolean;
  /** Starts the file at the bar line of the first note, and not at time zero. */
  alignToBar?: boolean;
}

/** The pedal counts as sustaining a note that outlasts it by less than this. */
const PEDAL_TOLERANCE_SECONDS = 0.12;

/**
 * Returns `notes` with their ticks, sorted by `onTicks`. The note-off is at `release` only if `pedal`
 * then sustains the note to its `end`. `positions`, if defined, override the notes' times.
 */
function scheduleNotes(
  notes: Note[],
  pedal: Span[],
  tempoMap: TempoMap,
  positions?: NotePositions,
): ScheduledNote[] {
  const findPedalSpan = createSpanLookup(pedal);
  const computeTicks = (note: Note): number[] => {
    const { start, end, release = end } = note;
    const isSustained = (findPedalSpan(release)?.end ?? -Infinity) > end - PEDAL_TOLERANCE_SECONDS;
    const quantised = positions?.get(note)?.map((position) => tempoMap.positionToTicks(position));
    // A note that was quantised to before tick 0 is delayed, so that it keeps its length.
    return (
      quantised?.map((ticks) => ticks - Math.min(0, quantised[0] ?? 0)) ??
      [start, isSustained ? release : end].map((seconds) => tempoMap.secondsToTicks(seconds))
    );
  };
  return notes
    .map((note) => {
      const [onTicks = 0, offTicks = 0] = computeTicks(note);
      return { note, onTicks, offTicks: Math.max(offTicks, onTicks + 1) };
    })
    .sort((a, b) => a.onTicks - b.onTicks);
}

function createKeyEvents({ key, keys = [] }: CompleteScore, tempoMap: TempoMap): MidiEvent[] {
  if (key === undefined && keys.length === 0) return [];
  return tempoMap.bars
    .filter((bar, index, bars) => {
      const previous = bars[index - 1];
      return !previous || formatKey(bar.key) !== formatKey(previous.key);
    })
    .map(({ firstBeat, key: { fifths, minor } }, index) => ({
      type: 'keySignature',
      deltaTime: index === 0 ? 0 : tempoMap.positionToTicks(firstBeat),
      key: fifths,
      scale: Number(minor),
    }));
}

/** Returns the events that apply to all tracks: keys, tempi, time signatures and chord markers. */
function createGlobalEvents(score: CompleteScore, tempoMap: TempoMap): MidiEvent[] {
  const chordMarkers = (score.chords ?? [])
    .filter(({ end }) => end > tempoMap.startSeconds)
    .map(({ start, name }): MidiEvent => ({
      type: 'marker',
      deltaTime: tempoMap.secondsToTicks(start),
      text: encodeText(name),
    }));
  return [
    { type: 'text', deltaTime: 0, text: SIGNATURE },
    ...createKeyEvents(score, tempoMap),
    ...tempoMap.events,
    ...chordMarkers,
  ];
}

/** Returns the channel events of one source. */
function createSourceEvents(
  { program }: Source,
  { notesByChannel, zone, configuresZone }: Route,
  pedal: Span[],
  tempoMap: TempoMap,
): MidiEvent[] {
  const createProgramChange = (channel: number): MidiEvent => ({
    type: 'programChange',
    deltaTime: 0,
    channel,
    programNumber: program,
  });
  const hasBends = [...notesByChannel.values()].flat().some(({ note }) => note.bend);
  return [
    ...(zone && configuresZone
      ? createRpnEvents(zone.manager, RPNS.mpeConfiguration, zone.size)
      : []),
    // An MPE synthesizer reads the program from the manager, and any other from each channel.
    ...(zone ? [createProgramChange(zone.manager)] : []),
    ...[...notesByChannel].flatMap(([channel, notes]) => [
      createProgramChange(channel),
      ...(hasBends ? createBendRangeEvents(channel) : []),
      ...createPedalEvents(pedal, channel, tempoMap),
      ...createNoteEvents(notes, channel, tempoMap),
    ]),
  ];
}

/** Returns a Standard MIDI File with one track per source, and a tempo map that follows the beats. */
export function toMidi(input: Score, options: MidiOptions = {}): Uint8Array<ArrayBuffer> {
  const score = completeScore(input);
  checkOptions(options, {
    quantise: BOOLEAN_VALIDATOR,
    mpe: BOOLEAN_VALIDATOR,
    parts: createPartsValidator(score.sources.length),
    bends: BOOLEAN_VALIDATOR,
    alignToBar: BOOLEAN_VALIDATOR,
  });
  const { quantise = false, mpe = false, bends = true, alignToBar = false } = options;
  const timeline = new Timeline(score);
  const positions = quantise ? quantiseNotes(score, timeline) : undefined;
  const tempoMap = new TempoMap(timeline, alignToBar ? findBarOrigin(score, timeline) : undefined);

  const pedals = quantise || mpe ? [] : splitPedalBySource(score);
  const notesBySource = groupBySource(score.notes, score.sources.length);
  const parts = [...new Set(options.parts ?? score.sources.keys())].map((index) => {
    const pedal = pedals[index] ?? [];
    const notes = scheduleNotes(notesBySource[index] ?? [], pedal, tempoMap, positions);
    if (!bends)
      for (const scheduled of notes) scheduled.note = { ...scheduled.note, bend: undefined };
    return { source: score.sources[index] as Source, pedal, notes };
  });
  const routes = assignRoutes(
    parts.map(({ source }) => source),
    parts.map(({ notes }) => notes),
    mpe,
  );
  const hasSeveralPorts = routes.some(({ port }) => port > 0);
  const tracks = parts.map(({ source, pedal }, index): MidiEvent[] => {
    const route = routes[index] as Route;
    return [
      ...(index === 0 ? createGlobalEvents(score, tempoMap) : []),
      { type: 'trackName', deltaTime: 0, text: encodeText(source.name) },
      ...(hasSeveralPorts ? [{ type: 'portPrefix' as const, deltaTime: 0, port: route.port }] : []),
      ...createSourceEvents(source, route, pedal, tempoMap),
    ];
  });
  return encodeMidiFile(tracks);
}
