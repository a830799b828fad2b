// Builders for the notes that tests pass to the library.

/** Times are in seconds. `overrides` replaces or adds fields. */
export const createNote = (start, end, pitch, overrides) => ({
  start,
  end,
  pitch,
  velocity: 90,
  source: 0,
  ...overrides,
});

/** Returns `count` numbers from `first`, `step` apart. */
export const createSequence = (count, step, first = 0) =>
  Array.from({ length: count }, (_, index) => first + index * step);

/** Returns an `expect.closeTo` matcher for each of `values`. */
export const closeToEach = (values, digits = 2) =>
  values.map((value) => expect.closeTo(value, digits));

/** Returns a piano score in 3/4, with a bass note and two chords per bar: I, IV, V, I in G major. */
export function createWaltz(barCount, beatSeconds, startSeconds) {
  const voicings = [
    [43, 59, 62, 67],
    [48, 60, 64, 67],
    [50, 57, 62, 66],
    [43, 59, 62, 67],
  ];
  const notes = createSequence(barCount, 3 * beatSeconds, startSeconds).flatMap((start, bar) => {
    const [bass, ...chord] = voicings[bar % 4];
    const createChord = (beat) =>
      chord.map((pitch) =>
        createNote(start + beat * beatSeconds, start + (beat + 0.6) * beatSeconds, pitch, {
          velocity: 60,
        }),
      );
    return [
      createNote(start, start + 2.8 * beatSeconds, bass),
      ...createChord(1),
      ...createChord(2),
    ];
  });
  return { notes, sources: [{ name: 'piano', program: 0 }] };
}
