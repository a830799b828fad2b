// Generates piano pieces with known beats and downbeats.
import { createNote } from './scores.js';

/** Each bar's chord root, in semitones above the tonic. */
const CHORD_ROOTS = [0, 5, 7, 0, 9, 5, 7, 0];

/** Returns the diatonic triad on one of CHORD_ROOTS. */
function createTriad(root) {
  return [root, root + (root === 9 ? 3 : 4), root + 7];
}

/**
 * Returns a melody over a bass and one chord per bar, which starts at `startSeconds`. A section has
 * `barCount`, `tempo`, `beatsPerBar` and `tonic`, and the beats in a bar at which the melody and the
 * chords are played: `melodyOnsets` and `chordOnsets`.
 */
export function createTune(sections, startSeconds = 0.5) {
  const [notes, beats, downbeats] = [[], [], []];
  let barStart = startSeconds;
  for (const section of sections) {
    const { barCount = 8, tempo = 100, beatsPerBar = 4, tonic = 0 } = section;
    const beatsInBar = Array.from({ length: beatsPerBar }, (_, beat) => beat);
    const { melodyOnsets = beatsInBar, chordOnsets = beatsInBar.slice(1) } = section;
    const beatSeconds = 60 / tempo;
    const toSeconds = (beat) => barStart + beat * beatSeconds;
    const addNote = (beat, lengthBeats, pitch, velocity) =>
      notes.push(createNote(toSeconds(beat), toSeconds(beat + lengthBeats), pitch, { velocity }));
    for (let bar = 0; bar < barCount; bar++, barStart += beatsPerBar * beatSeconds) {
      const tones = createTriad(CHORD_ROOTS[bar % CHORD_ROOTS.length]).map((tone) => tonic + tone);
      addNote(0, 0.95 * beatsPerBar, 36 + (tones[0] % 12), 90);
      for (const beat of chordOnsets)
        for (const tone of tones) addNote(beat, 0.45, 52 + ((tone + 8) % 12), 60);
      melodyOnsets.forEach((beat, index) => {
        const lengthBeats = 0.9 * ((melodyOnsets[index + 1] ?? beatsPerBar) - beat);
        addNote(beat, lengthBeats, 67 + ((tones[(index + bar) % 3] + 5) % 12), 85);
      });
      downbeats.push(barStart);
      beats.push(...beatsInBar.map(toSeconds));
    }
  }
  return { notes, sources: [{ name: 'piano', program: 0 }], beats, downbeats, end: barStart };
}

/** Applies `warp`, a function from seconds to seconds, to every time of a tune, to simulate rubato. */
export function warpTune({ notes, beats, downbeats, end, sources }, warp) {
  return {
    notes: notes.map((note) => ({ ...note, start: warp(note.start), end: warp(note.end) })),
    sources,
    beats: beats.map(warp),
    downbeats: downbeats.map(warp),
    end: warp(end),
  };
}
