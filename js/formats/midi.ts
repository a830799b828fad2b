// The entry points of js/formats/midi.
export { isMidi } from './midi/chunks.js';
export { fromMidi } from './midi/reader.js';
export { toMidi, type MidiOptions } from './midi/writer.js';
