/** Names the program in the MIDI, MusicXML, SVG and WAV files that it writes. */
export const SIGNATURE = 'Written by eigennote';
