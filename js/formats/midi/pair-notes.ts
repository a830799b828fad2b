// Plays a MIDI file's events, and pairs each note-on with the event that ends it.
import type { Span } from '../../model/types.js';
import { Port, type Channel } from './channel-state.js';
import { CONTROLLERS } from './constants.js';
import type { Sequence, TimedEvent } from './sequence.js';
import { decodeSysEx } from './sysex.js';

/** One press of a key, with the state of its channel at the note-on. */
export interface KeyPress {
  track: number;
  channel: Channel;
  /** The manager of the channel's MPE zone, if any. */
  manager?: Channel;
  program?: number;
  isDrums: boolean;
  tuningCents: number;
  noteNumber: number;
  velocity: number;
  onSeconds: number;
  offSeconds: number;
  /** No pedal sustains the note beyond this: the key is pressed again, or all sound is turned off. */
  cutoffSeconds: number;
  /** The interval in which the sostenuto pedal holds this key, if any. */
  sostenuto?: Span;
}

type NoteEvent = Extract<TimedEvent, { noteNumber: number }>;
type ChannelEvent = Extract<TimedEvent, { channel: number }>;

/** The presses of one key on one track and channel. */
interface KeyState {
  channel: Channel;
  /** Oldest first. */
  held: KeyPress[];
  /** Released since the last note-on, so a pedal may still sustain them. */
  released: KeyPress[];
  /** The last interval in which the sostenuto pedal captured the key. */
  sostenuto?: Span;
}

function getKeyId({ track, channel, noteNumber }: NoteEvent): string {
  return `${track} ${channel} ${noteNumber}`;
}

/** Returns, by key ID, the number of note-ons that have no note-off. */
function countMissingNoteOffs(events: TimedEvent[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const event of events) {
    if (event.type !== 'noteOn' && event.type !== 'noteOff') continue;
    const count = counts.get(getKeyId(event)) ?? 0;
    counts.set(getKeyId(event), Math.max(0, count + (event.type === 'noteOn' ? 1 : -1)));
  }
  return counts;
}

class NotePairer {
  readonly presses = new Set<KeyPress>();
  readonly #endSeconds: number;
  readonly #firstNoteSeconds: number;
  readonly #missingNoteOffCounts: Map<string, number>;
  /** `${track} ${channel}` for each track and channel with notes. */
  readonly #trackChannelsWithNotes = new Set<string>();
  readonly #ports = new Map<number, Port>();
  readonly #portNumbersByTrack = new Map<number, number>();
  readonly #keys = new Map<string, KeyState>();

  constructor({ events, durationSeconds }: Sequence) {
    this.#endSeconds = durationSeconds;
    this.#firstNoteSeconds = events.find(({ type }) => type === 'noteOn')?.seconds ?? Infinity;
    this.#missingNoteOffCounts = countMissingNoteOffs(events);
    for (const event of events)
      if (event.type === 'noteOn')
        this.#trackChannelsWithNotes.add(`${event.track} ${event.channel}`);
  }

  processEvent(event: TimedEvent): void {
    if (event.type === 'port') {
      this.#portNumbersByTrack.set(event.track, event.port);
    } else if (event.type === 'sysEx') {
      const command = decodeSysEx(event.data);
      if (command)
        this.#getPort(event.track).applySysEx(command, event.seconds > this.#firstNoteSeconds);
    } else if ('channel' in event) {
      this.#processChannelEvent(event, this.#getPort(event.track).getChannel(event.channel));
    }
  }

  #getPort(track: number): Port {
    const number = this.#portNumbersByTrack.get(track) ?? 0;
    const port = this.#ports.get(number) ?? new Port(number);
    this.#ports.set(number, port);
    return port;
  }

  #processChannelEvent(event: ChannelEvent, channel: Channel): void {
    const { seconds, track } = event;
    switch (event.type) {
      case 'noteOn':
        this.#pressKey(event, channel);
        break;
      case 'noteOff': {
        const key = this.#keys.get(getKeyId(event));
        if (key) releaseOldestPress(key, seconds);
        break;
      }
      case 'pitchBend':
        channel.setPitchBend(seconds, event.value);
        break;
      case 'programChange': {
        const hasNotes = this.#trackChannelsWithNotes.has(`${track} ${event.channel}`);
        const isFirstProgram = channel.settings.program === undefined;
        channel.setProgram(event.program, hasNotes ? track : undefined);
        if (isFirstProgram) this.#updateSimultaneousPresses(channel, seconds);
        break;
      }
      case 'controller': {
        const wasSostenutoDown = !!channel.sostenuto.activeSpan;
        channel.setController(seconds, event.controller, event.value);
        if (!wasSostenutoDown) this.#captureHeldKeys(channel);
        const isSoundOff = event.controller === CONTROLLERS.allSoundOff;
        if (isSoundOff || event.controller >= CONTROLLERS.allNotesOff)
          this.#releaseAllKeys(event, channel, isSoundOff);
      }
    }
  }

  /** Some writers omit the note-off before a repeated note. The repeat then ends the earlier one. */
  #pressKey(event: NoteEvent, channel: Channel): void {
    const { seconds, track, noteNumber, velocity } = event;
    const keyId = getKeyId(event);
    const key = this.#keys.get(keyId) ?? { channel, held: [], released: [] };
    this.#keys.set(keyId, Object.assign(key, { channel }));
    const missingCount = this.#missingNoteOffCounts.get(keyId) ?? 0;
    const replaced = missingCount > 0 ? releaseOldestPress(key, seconds) : undefined;
    if (replaced) this.#missingNoteOffCounts.set(keyId, missingCount - 1);
    if (replaced?.onSeconds === seconds) this.presses.delete(replaced);
    cutOffReleasedPresses(key, seconds);
    const press = {
      track,
      channel,
      manager: channel.manager,
      program: channel.getProgram(track),
      isDrums: channel.isDrums,
      tuningCents: channel.tuningCents,
      noteNumber,
      velocity,
      onSeconds: seconds,
      offSeconds: this.#endSeconds,
      cutoffSeconds: this.#endSeconds,
      sostenuto: key.sostenuto?.end === Infinity ? key.sostenuto : undefined,
    };
    this.presses.add(press);
    key.held.push(press);
  }

  /** Returns the keys of `channel`, and of its zone if it is an MPE manager. */
  #listKeys(channel: Channel): KeyState[] {
    return [...this.#keys.values()].filter(
      (key) => key.channel === channel || key.channel.manager === channel,
    );
  }

  /** A channel's first program change may be in a later track than notes at the same tick. */
  #updateSimultaneousPresses(channel: Channel, seconds: number): void {
    for (const press of this.#listKeys(channel).flatMap(({ held }) => held)) {
      if (press.onSeconds < seconds) continue;
      press.program = press.channel.getProgram(press.track);
      press.isDrums = press.channel.isDrums;
    }
  }

  /** The sostenuto pedal sustains only the keys that are held when it goes down. */
  #captureHeldKeys(channel: Channel): void {
    const { activeSpan } = channel.sostenuto;
    if (!activeSpan) return;
    for (const key of this.#listKeys(channel)) {
      if (key.held.length > 0) key.sostenuto = activeSpan;
      for (const press of key.held) press.sostenuto = activeSpan;
    }
  }

  /** Handles All Notes Off. If `isSoundOff`, the pedals no longer sustain the notes either. */
  #releaseAllKeys({ seconds, track }: ChannelEvent, channel: Channel, isSoundOff: boolean): void {
    for (const key of this.#listKeys(channel)) {
      // One track's initial reset may be on the same tick as another track's first notes.
      while (key.held[0] && (key.held[0].onSeconds < seconds || key.held[0].track === track))
        releaseOldestPress(key, seconds);
      if (isSoundOff) cutOffReleasedPresses(key, seconds);
    }
  }
}

/** Where presses of one key overlap, note-offs end them in the order in which they started. */
function releaseOldestPress(key: KeyState, seconds: number): KeyPress | undefined {
  const press = key.held.shift();
  if (press) key.released.push(Object.assign(press, { offSeconds: seconds }));
  return press;
}

function cutOffReleasedPresses(key: KeyState, seconds: number): void {
  for (const press of key.released.splice(0)) press.cutoffSeconds = seconds;
}

/** Returns the key presses in order of note-on. One without a note-off lasts until the file's end. */
export function pairNotes(sequence: Sequence): KeyPress[] {
  const pairer = new NotePairer(sequence);
  for (const event of sequence.events) pairer.processEvent(event);
  return [...pairer.presses];
}
