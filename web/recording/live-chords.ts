// Names the current chord during a take, by running the library's chord model on the recent notes.
import { effect, type ReadonlySignal, type Signal } from '@preact/signals';
import { analyseNotes, type Note } from 'eigennote';
import { parsePitchClass } from '../document/transposition.js';
import type { Preview } from '../session/session.js';

/** The length of the model's input, from which it also infers the key that spells the chord. */
const WINDOW_SECONDS = 8;

/** Notes that start within this time of the latest onset form one strum. */
const STRUM_SECONDS = 0.12;

/** The model changes chord only on beats, so it gets a steady grid with a downbeat on the strum. */
const GRID_TEMPO_BPM = 75;

/** The strum is assumed to last for most of its beat, since its true length is not known yet. */
const ASSUMED_STRUM_SECONDS = (0.9 * 60) / GRID_TEMPO_BPM;

/** Shorter notes are mostly finger noise between chords. */
const MIN_NOTE_SECONDS = 0.15;

/** A strum needs this many pitch classes to change the root without delay. */
const MIN_CHORD_SIZE = 3;

/** Otherwise a new root, or a new quality on the same root, must persist for this long. */
const [ROOT_DELAY_SECONDS, QUALITY_DELAY_SECONDS] = [0.6, 1.2];

/** The chord is cleared after this much silence. */
const SILENCE_SECONDS = 2;

const FIFTH_SEMITONES = 7;

interface Estimate {
  name: string;
  /** The pitch class of the root. */
  root: number;
  /** The pitch classes of the strum. */
  pitchClasses: Set<number>;
}

function collectPitchClasses(notes: Note[]): Set<number> {
  return new Set(notes.map(({ pitch }) => pitch % 12));
}

/** Returns the chord at the latest strum of `notes`, which must be sorted by start. */
async function estimateChord(notes: Note[], nowSeconds: number): Promise<Estimate | undefined> {
  const lastOnset = notes.at(-1)?.start ?? 0;
  const strum = notes.filter(({ start }) => start > lastOnset - STRUM_SECONDS);
  const strumStart = strum[0]?.start ?? 0;
  const origin = Math.max(0, Math.min(strumStart, nowSeconds - WINDOW_SECONDS));
  const windowNotes = notes
    .map(({ start, end, pitch, velocity }) => ({
      start: Math.max(0, start - origin),
      end: (start >= strumStart ? strumStart + ASSUMED_STRUM_SECONDS : end) - origin,
      pitch,
      velocity,
      source: 0,
    }))
    .filter(({ start, end }) => end - start > MIN_NOTE_SECONDS);
  const { chords } = await analyseNotes(
    {
      notes: windowNotes,
      sources: [{ name: 'live', program: 0, role: 'harmony', family: 'mixed' }],
    },
    { tempo: GRID_TEMPO_BPM, steady: true, metre: '4/4', downbeat: strumStart - origin },
  );
  const chord = chords.at(-1);
  if (!chord) return undefined;

  // The model names only chords of three or more tones, so it adds a third to a power chord.
  const root = parsePitchClass(chord.label);
  const sounding = collectPitchClasses(
    notes.filter((note) => strum.includes(note) || note.end > lastOnset + STRUM_SECONDS),
  );
  const isPowerChord =
    sounding.size === 2 && sounding.has(root) && sounding.has((root + FIFTH_SEMITONES) % 12);
  const name = isPowerChord ? chord.label.replace(/:.*/, '5') : chord.name;
  return { name, root, pitchClasses: collectPitchClasses(strum) };
}

/** Debounces the model's estimates, which change briefly on passing notes and on incomplete strums. */
export class ChordTracker {
  #noteCount = 0;
  #candidate?: Estimate;
  /** The times since which `#candidate` has had its root and its name. */
  #rootSince = 0;
  #nameSince = 0;
  #current?: Estimate;

  /** Returns the chord name at `processedSeconds`. Calls must not overlap. */
  async update({ notes, processedSeconds: nowSeconds }: Preview): Promise<string | undefined> {
    if (notes.length !== this.#noteCount) {
      this.#noteCount = notes.length;
      const estimate = await estimateChord(notes, nowSeconds);
      if (estimate?.root !== this.#candidate?.root) this.#rootSince = nowSeconds;
      if (estimate?.name !== this.#candidate?.name) this.#nameSince = nowSeconds;
      this.#candidate = estimate;
    }
    if (!notes.findLast(({ end }) => end > nowSeconds - SILENCE_SECONDS))
      this.#current = this.#candidate = undefined;
    if (this.#candidate && this.#shouldAccept(this.#candidate, nowSeconds))
      this.#current = this.#candidate;
    return this.#current?.name;
  }

  #shouldAccept({ name, root, pitchClasses }: Estimate, nowSeconds: number): boolean {
    const current = this.#current;
    // The strum of a chord with the most tones is retained, to recognise its incomplete strums.
    if (name === current?.name) return pitchClasses.size >= current.pitchClasses.size;
    if (root === current?.root) return nowSeconds - this.#nameSince >= QUALITY_DELAY_SECONDS;
    const hasNewTone = [...pitchClasses].some(
      (pitchClass) => !current?.pitchClasses.has(pitchClass),
    );
    if (pitchClasses.size >= MIN_CHORD_SIZE && hasNewTone) return true;
    return nowSeconds - this.#rootSince >= ROOT_DELAY_SECONDS;
  }
}

/** Updates `chordName` as `preview` changes. Returns a disposer. */
export function trackLiveChords(
  preview: ReadonlySignal<Preview>,
  chordName: Signal<string | undefined>,
): () => void {
  const tracker = new ChordTracker();
  let isUpdating = false;
  return effect(() => {
    const latest = preview.value;
    if (isUpdating) return;
    isUpdating = true;
    void tracker
      .update(latest)
      // A failed analysis shows no chord, and the next note starts another.
      .catch(() => undefined)
      .then((name) => {
        [chordName.value, isUpdating] = [name, false];
      });
  });
}
