import { transcribe } from '../../dist/node.js';
import {
  computeNoteF1,
  readReferenceNotes,
  PRELUDE,
  SAMPLE_RATE,
  synthesizeTones,
} from '../support/audio.js';
import {
  SAMPLE_RATE_CASES,
  DETUNING_CASES,
  HUM_CASES,
  createNoteSequence,
  SYNTHETIC_TONE_CASES,
  PRELUDE_SAMPLES,
  NON_MUSIC_CASES,
  INVARIANCE_CASES,
} from '../support/sounds.js';

const detectNotes = async (samples, sampleRate = SAMPLE_RATE) =>
  (await transcribe({ samples, sampleRate })).notes;
const baselineNotes = await detectNotes(PRELUDE_SAMPLES);

test.each(SAMPLE_RATE_CASES)('the notes are the same at %d Hz', async (rate, samples) => {
  expect(computeNoteF1(baselineNotes, await detectNotes(samples, rate), 0.01)).toBeGreaterThan(
    0.96,
  );
});

test.each(INVARIANCE_CASES)('the notes are the same %s', async (_, samples) => {
  expect(computeNoteF1(baselineNotes, await detectNotes(samples), 0.02)).toBeGreaterThan(0.94);
});

test.each(NON_MUSIC_CASES)('%s gives no notes', async (_, samples) => {
  expect(await transcribe({ samples, sampleRate: SAMPLE_RATE })).toMatchObject({
    notes: [],
    duration: samples.length / SAMPLE_RATE,
  });
});

/** Mixes quiet bass notes into `hum`, and returns matchers for them and the detected notes. */
async function detectBassOverHum(hum) {
  const notes = createNoteSequence([43, 31, 47, 35], 1, 0.8).map((note) => ({
    ...note,
    start: note.start + 5,
    end: note.end + 5,
  }));
  const samples = synthesizeTones(notes, 10).map((value, i) => value / 10 + hum[i]);
  const expected = notes.map(({ pitch, start }) =>
    expect.objectContaining({ pitch, start: expect.closeTo(start, 1) }),
  );
  return { expected, actual: await detectNotes(samples) };
}

test.each(HUM_CASES)(
  '%s gives no live notes, and does not mask quiet bass notes',
  async (_, hum) => {
    expect(
      (await transcribe({ samples: hum, sampleRate: SAMPLE_RATE }, { live: true })).notes,
    ).toEqual([]);
    const { expected, actual } = await detectBassOverHum(hum);
    expect(actual).toEqual(expect.arrayContaining(expected));
  },
);

test.each(HUM_CASES)('%s adds no note to quiet bass notes', async (_, hum) => {
  const { expected, actual } = await detectBassOverHum(hum);
  expect(actual).toEqual(expected);
});

test.each(DETUNING_CASES)(
  'music detuned by %d cents gives the same notes, and that tuning',
  async (cents, sampleRate) => {
    const [baseline, result] = await Promise.all(
      [SAMPLE_RATE, sampleRate].map((rate) =>
        transcribe({ samples: PRELUDE_SAMPLES, sampleRate: rate }),
      ),
    );
    const notes = result.notes.map((note) => ({
      ...note,
      start: (note.start * sampleRate) / SAMPLE_RATE,
    }));
    expect(computeNoteF1(readReferenceNotes(PRELUDE), notes)).toBeGreaterThan(0.95);
    expect(Math.abs(result.tuningCents - baseline.tuningCents - cents)).toBeLessThanOrEqual(3);
  },
);

test.each(SYNTHETIC_TONE_CASES)('detects notes %s', async (_, samples, notes) => {
  expect(computeNoteF1(notes, await detectNotes(samples))).toBe(1);
});

test.each([1, 2, 3, 6])(
  'a steady tone of %d partials is one full-length note at every pitch',
  async (harmonics) => {
    const pitches = Array.from({ length: 88 }, (_, index) => 21 + index);
    const actual = await Promise.all(
      pitches.map((pitch) =>
        detectNotes(
          synthesizeTones([{ pitch, start: 0.5, end: 2 }], 2.5, SAMPLE_RATE, {
            harmonics,
            decay: 0,
          }),
        ),
      ),
    );
    expect(actual).toMatchObject(
      pitches.map((pitch) => [{ pitch, start: expect.closeTo(0.5, 1), end: expect.closeTo(2, 1) }]),
    );
  },
);

test.each([98, 103, 108])('a single note at MIDI %d gives a tuning of 0', async (pitch) => {
  const samples = synthesizeTones(createNoteSequence([pitch], 0.7), 1);
  expect(await transcribe({ samples, sampleRate: SAMPLE_RATE })).toMatchObject({
    notes: [{ pitch }],
    tuningCents: 0,
  });
});

test.each([-0.5, 0.5])(
  'a voice that slides to %d semitones from a pitch is one note',
  async (offsetSemitones) => {
    let phase = 0;
    const samples = new Float32Array(2 * SAMPLE_RATE).map((_, i) => {
      const time = i / SAMPLE_RATE - 0.5;
      if (time < 0 || time > 0.7) return 0;
      const pitch =
        52 + offsetSemitones - 1.5 * Math.exp(-time / 0.06) + 0.25 * Math.sin(35 * time);
      const hz = 440 * 2 ** ((pitch - 69) / 12);
      phase += (2 * Math.PI * hz) / SAMPLE_RATE;
      const computeFormantGain = (partialHz) =>
        1 / (1 + ((partialHz - 700) / 150) ** 2) + 0.5 / (1 + ((partialHz - 1200) / 150) ** 2);
      let sum = 0;
      for (let k = 1; k < 20; k++)
        sum += (0.4 / k ** 2 + computeFormantGain(k * hz) / 4) * Math.sin(k * phase);
      return 0.3 * sum * Math.min(1, time * 40, (0.7 - time) * 40);
    });
    const notes = await detectNotes(samples);
    expect(notes).toHaveLength(1);
    expect(Math.abs(notes[0].pitch - 52 - offsetSemitones)).toBeLessThan(1);
    expect(notes[0].start).toBeCloseTo(0.5, 1);
  },
);

test('a louder note has a higher velocity', async () => {
  const constant = synthesizeTones(createNoteSequence([64, 64, 64], 1, 0.5), 3);
  const crescendo = constant.map((value, i) => value * 3 ** Math.floor(i / SAMPLE_RATE));
  const [soft, middle, loud] = (await detectNotes(crescendo)).map((note) => note.velocity);
  expect(middle - soft).toBeGreaterThan(5);
  expect(loud - middle).toBeGreaterThan(5);
});
