export type DrumKind =
  'kick' | 'snare' | 'tom' | 'closed hi-hat' | 'open hi-hat' | 'cymbal' | 'other';

export interface Drum {
  /** The General MIDI percussion note number. */
  midiNote: number;
  name: string;
  kind: DrumKind;
}

/** In lane order, from the top of the piano roll. */
const KIT = (
  [
    [49, 'Crash', 'cymbal'],
    [57, 'Crash 2', 'cymbal'],
    [55, 'Splash', 'cymbal'],
    [52, 'China', 'cymbal'],
    [51, 'Ride', 'cymbal'],
    [59, 'Ride 2', 'cymbal'],
    [53, 'Ride bell', 'cymbal'],
    [46, 'Open hat', 'open hi-hat'],
    [42, 'Hi-hat', 'closed hi-hat'],
    [44, 'Pedal hat', 'closed hi-hat'],
    [54, 'Jingles', 'closed hi-hat'],
    [56, 'Cowbell', 'other'],
    [50, 'High tom', 'tom'],
    [48, 'Tom 2', 'tom'],
    [47, 'Mid tom', 'tom'],
    [45, 'Tom', 'tom'],
    [43, 'Low tom', 'tom'],
    [41, 'Floor tom', 'tom'],
    [39, 'Clap', 'snare'],
    [37, 'Stick', 'other'],
    [40, 'Snare 2', 'snare'],
    [38, 'Snare', 'snare'],
    [36, 'Kick', 'kick'],
    [35, 'Kick 2', 'kick'],
  ] as const
).map(([midiNote, name, kind]): Drum => ({ midiNote, name, kind }));

/** These always have a lane, so that an undetected hit can be added. */
const DEFAULT_DRUM_NOTES = [49, 42, 45, 38, 36];

export function getDrum(midiNote: number): Drum {
  return (
    KIT.find((drum) => drum.midiNote === midiNote) ?? {
      midiNote,
      name: `Drum ${midiNote}`,
      kind: 'other',
    }
  );
}

/** Returns the lanes for `playedNotes` and the default drums, from top to bottom. */
export function listDrumLanes(playedNotes: Iterable<number>): Drum[] {
  const drums = [...new Set([...playedNotes, ...DEFAULT_DRUM_NOTES])].map(getDrum);
  return drums.sort((a, b) => KIT.indexOf(a) - KIT.indexOf(b) || b.midiNote - a.midiNote);
}
