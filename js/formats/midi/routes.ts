// Assigns a port and channels to each source, and a channel to each note.
import { DRUM_CHANNEL } from '../../model/general-midi.js';
import type { Note, Source } from '../../model/types.js';
import { EigennoteError } from '../../support/errors.js';
import { LOWER_ZONE_MANAGER, UPPER_ZONE_MANAGER } from './constants.js';

const MELODIC_CHANNELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15];

/** Port numbers have 7 bits. */
const MAX_PORT_COUNT = 128;

/** A note with the ticks of its note-on and note-off. */
export interface ScheduledNote {
  note: Note;
  onTicks: number;
  offTicks: number;
}

interface MpeZone {
  manager: number;
  /** The number of member channels that the zone declares. */
  size: number;
  /** Those of them that get notes. */
  members: number[];
}

/** A single source gets all channels. */
const FULL_ZONE: MpeZone = {
  manager: LOWER_ZONE_MANAGER,
  size: 15,
  members: /* @__PURE__ */ MELODIC_CHANNELS.slice(1),
};

/** A zone has one program, so several sources use both zones. The drum channel is in neither. */
const SPLIT_ZONES: MpeZone[] = [
  { manager: LOWER_ZONE_MANAGER, size: 8, members: [1, 2, 3, 4, 5, 6, 7, 8] },
  { manager: UPPER_ZONE_MANAGER, size: 5, members: [14, 13, 12, 11, 10] },
];

/** Sources alternate between SPLIT_ZONES, and the upper one has channels for only five. */
const MPE_SOURCES_PER_PORT = 11;

export interface Route {
  port: number;
  /** The notes of each of the source's channels, sorted by `onTicks`. */
  notesByChannel: Map<number, ScheduledNote[]>;
  zone?: MpeZone;
  /** Whether the source is the first in `zone`, and so writes its configuration message. */
  configuresZone?: boolean;
}

/** Gives each note the channel that has been idle the longest, so that its bend affects no other. */
function distributeNotes(notes: ScheduledNote[], channels: number[]): Route['notesByChannel'] {
  const notesByChannel = new Map(channels.map((channel) => [channel, [] as ScheduledNote[]]));
  const noteLists = [...notesByChannel.values()];
  const idleFromTicks = channels.map(() => -1);
  for (const note of notes) {
    const index = idleFromTicks.indexOf(Math.min(...idleFromTicks));
    idleFromTicks[index] = Math.max(idleFromTicks[index] ?? 0, note.offTicks);
    noteLists[index]?.push(note);
  }
  return notesByChannel;
}

/** Routes the source at `index` among the `sourceCount` melodic sources that share `zones`. */
function routeToZone(
  notes: ScheduledNote[],
  index: number,
  sourceCount: number,
  zones: MpeZone[],
): Omit<Route, 'port'> {
  const [zoneIndex, indexInZone] = [index % zones.length, Math.floor(index / zones.length)];
  const zone = zones[zoneIndex] ?? FULL_ZONE;
  const zoneSourceCount = Math.ceil((sourceCount - zoneIndex) / zones.length);
  const channels = zone.members.filter((_, member) => member % zoneSourceCount === indexInZone);
  const notesByChannel = distributeNotes(notes, channels);
  return { notesByChannel, zone, configuresZone: indexInZone === 0 };
}

/**
 * Puts `notes` on `channel`. A channel cannot hold one pitch twice, so a note that lies within
 * another of the same pitch gets a further channel, which is removed from `spareChannels`.
 */
function routeToChannel(
  notes: ScheduledNote[],
  channel: number,
  spareChannels: number[],
): Omit<Route, 'port'> {
  const createLane = (laneChannel: number) => ({
    channel: laneChannel,
    notes: [] as ScheduledNote[],
    lastByPitch: new Map<number, ScheduledNote>(),
  });
  const mainLane = createLane(channel);
  const lanes = [mainLane];
  for (const scheduled of notes) {
    const { onTicks, offTicks, note } = scheduled;
    let lane = lanes.find(({ lastByPitch }) => {
      const previous = lastByPitch.get(note.pitch);
      return !previous || (previous.onTicks < onTicks && previous.offTicks <= offTicks);
    });
    const spareChannel = lane ? undefined : spareChannels.shift();
    if (spareChannel !== undefined) lanes.push((lane = createLane(spareChannel)));
    lane ??= mainLane;
    lane.notes.push(scheduled);
    lane.lastByPitch.set(note.pitch, scheduled);
  }
  return { notesByChannel: new Map(lanes.map((lane) => [lane.channel, lane.notes])) };
}

/**
 * Returns each source's route. No two melodic sources share a channel: those that do not fit in a
 * port go to the next. All drum sources use the drum channel of port 0.
 */
export function assignRoutes(
  sources: Source[],
  notesBySource: ScheduledNote[][],
  isMpe: boolean,
): Route[] {
  const melodicCount = sources.filter(({ role }) => role !== 'drums').length;
  const sourcesPerPort = isMpe ? MPE_SOURCES_PER_PORT : MELODIC_CHANNELS.length;
  const maxMelodicCount = MAX_PORT_COUNT * sourcesPerPort;
  if (melodicCount > maxMelodicCount) {
    const message = `The score has ${melodicCount} pitched sources, and a MIDI file's limit is ${maxMelodicCount}.`;
    throw new EigennoteError('BAD_NOTES', message);
  }
  const zones = sources.length > 1 ? SPLIT_ZONES : [FULL_ZONE];
  let melodicIndex = 0;
  let spareChannels: number[] = [];
  return sources.map(({ role }, sourceIndex) => {
    const notes = notesBySource[sourceIndex] ?? [];
    if (role === 'drums') return { port: 0, ...routeToChannel(notes, DRUM_CHANNEL, []) };
    const port = Math.floor(melodicIndex / sourcesPerPort);
    const indexInPort = melodicIndex++ % sourcesPerPort;
    const portSourceCount = Math.min(sourcesPerPort, melodicCount - port * sourcesPerPort);
    if (isMpe) return { port, ...routeToZone(notes, indexInPort, portSourceCount, zones) };
    if (indexInPort === 0) spareChannels = MELODIC_CHANNELS.slice(portSourceCount);
    return { port, ...routeToChannel(notes, MELODIC_CHANNELS[indexInPort] ?? 0, spareChannels) };
  });
}
