// Builders for MIDI files. Each event builder's first argument is its delta time in ticks.
import { writeMidi } from 'midi-file';

export const noteOn = (deltaTime, noteNumber, channel = 0) => ({
  type: 'noteOn',
  deltaTime,
  noteNumber,
  channel,
  velocity: 90,
});

export const noteOff = (...args) => ({ ...noteOn(...args), type: 'noteOff' });

export const controlChange = (deltaTime, controllerType, value, channel = 0) => ({
  type: 'controller',
  deltaTime,
  controllerType,
  value,
  channel,
});

export const programChange = (deltaTime, programNumber, channel = 0) => ({
  type: 'programChange',
  deltaTime,
  programNumber,
  channel,
});

export const pitchBend = (deltaTime, value, channel = 0) => ({
  type: 'pitchBend',
  deltaTime,
  value,
  channel,
});

export const sysEx = (deltaTime, ...data) => ({ type: 'sysEx', deltaTime, data: [...data, 0xf7] });

export const trackName = (text) => ({ type: 'trackName', deltaTime: 0, text });

export const setTempo = (microsecondsPerBeat) => ({
  type: 'setTempo',
  deltaTime: 0,
  microsecondsPerBeat,
});

/** Returns the events that set the registered parameter `rpn`. */
export const setRpn = (rpn, msb, channel = 0, lsb = 0) => [
  controlChange(0, 101, 0, channel),
  controlChange(0, 100, rpn, channel),
  controlChange(0, 6, msb, channel),
  controlChange(0, 38, lsb, channel),
];

/** Returns the events of consecutive notes, 50 ticks each. */
export const playPitches = (pitches, channel = 0) =>
  pitches.flatMap((pitch) => [noteOn(0, pitch, channel), noteOff(50, pitch, channel)]);

/** At the default tempo and `ticksPerBeat`, a tick is 10 ms. */
export function createMidiFile(tracks, { format = 1, ticksPerBeat = 50 } = {}) {
  const endedTracks = tracks.map((events) => [...events, { type: 'endOfTrack', deltaTime: 0 }]);
  return Buffer.from(writeMidi({ header: { format, ticksPerBeat }, tracks: endedTracks }));
}
