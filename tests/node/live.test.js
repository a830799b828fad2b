import { createTranscriber, listen, transcribe } from '../../dist/node.js';
import {
  computeNoteF1,
  decodeToMono,
  readReferenceNotes,
  generateWhiteNoise,
  PRELUDE,
  SAMPLE_RATE,
  generateRoomNoise,
  synthesizeTones,
} from '../support/audio.js';

/** Runs the live path on all of `samples`, and returns the notes in order of onset. */
async function transcribeLive(samples, sampleRate = SAMPLE_RATE) {
  const stream = await createTranscriber({ sampleRate, live: true });
  return [...stream.push(samples), ...stream.flush()].sort(
    (a, b) => a.start - b.start || a.pitch - b.pitch,
  );
}

test.each([16000, 44100, 48000, 96000])(
  'the median note-on latency is under 80 ms index %d Hz',
  async (sampleRate) => {
    const notes = await transcribeLive(decodeToMono(PRELUDE, sampleRate), sampleRate);
    expect(computeNoteF1(readReferenceNotes(PRELUDE), notes)).toBeGreaterThan(0.93);
    const delays = notes.map((note) => note.reportedAt - note.start).sort((a, b) => a - b);
    expect(delays[0]).toBeGreaterThan(0);
    expect(delays[notes.length >> 1]).toBeLessThan(0.08);
  },
);

test('transcribe with live: true matches the live stream', async () => {
  const samples = decodeToMono(PRELUDE);
  expect((await transcribe({ samples, sampleRate: SAMPLE_RATE }, { live: true })).notes).toEqual(
    await transcribeLive(samples),
  );
});

test('separated tones give one note each, including one at time 0 and one that flush() cuts off', async () => {
  const notes = [60, 60, 67, 52].map((pitch, index) => ({ pitch, start: index, end: index + 0.6 }));
  expect(computeNoteF1(notes, await transcribeLive(synthesizeTones(notes, 3.3)))).toBe(1);
});

test('a minute of room noise gives no note', async () => {
  expect(await transcribeLive(generateRoomNoise(60))).toEqual([]);
});

test('listen() rejects with UNSUPPORTED_PLATFORM in Node', async () => {
  await expect(listen()).rejects.toMatchObject({ code: 'UNSUPPORTED_PLATFORM' });
});

describe.each([true, false])('a stream with live: %s', (isLive) => {
  async function transcribeStream(samples, options) {
    const stream = await createTranscriber({ sampleRate: SAMPLE_RATE, live: isLive, ...options });
    return [...stream.push(samples), ...stream.flush()];
  }

  test('calls onNoteOn once per note, before the note ends', async () => {
    const events = [];
    const onNoteOn = (event) => events.push(event);
    const stream = await createTranscriber({ sampleRate: SAMPLE_RATE, live: isLive, onNoteOn });
    const sustained = synthesizeTones([{ pitch: 57.2, start: 0.5, end: 7 }], 6, SAMPLE_RATE, {
      decay: 0,
    });
    expect(stream.push(sustained)).toEqual([]);
    expect(events).toMatchObject([
      { pitch: 57, time: expect.closeTo(0.5, 1), cents: expect.closeTo(20, -1.4) },
    ]);
    expect(stream.flush()).toMatchObject([{ pitch: 57, start: events[0].time }]);
    expect(events).toHaveLength(1);
  });

  test('loses no note when onNoteOn throws', async () => {
    let remainingErrors = 1;
    const onNoteOn = () => {
      if (remainingErrors-- > 0) throw new Error('From the callback');
    };
    const stream = await createTranscriber({ sampleRate: SAMPLE_RATE, live: isLive, onNoteOn });
    const notes = [60, 67].map((pitch, index) => ({ pitch, start: index, end: index + 0.5 }));
    expect(() => stream.push(synthesizeTones(notes, 7))).toThrow('From the callback');
    expect(stream.flush()).toMatchObject([{ pitch: 60 }, { pitch: 67 }]);
  });

  test('returns only the notes from lowestPitch to highestPitch', async () => {
    const samples = decodeToMono(PRELUDE);
    const expected = (await transcribeStream(samples)).filter(
      ({ pitch }) => pitch >= 64 && pitch <= 72,
    );
    expect(expected.length).toBeGreaterThan(10);
    expect(await transcribeStream(samples, { lowestPitch: 64, highestPitch: 72 })).toEqual(
      expected,
    );
  });

  test('detects more notes as sensitivity rises', async () => {
    const noise = generateWhiteNoise(8, 0.2);
    const samples = decodeToMono(PRELUDE)
      .slice(0, noise.length)
      .map((value, i) => value + noise[i]);
    const [atMin, atDefault, atMax] = await Promise.all(
      [0, 0.5, 1].map((sensitivity) => transcribeStream(samples, { sensitivity })),
    );
    expect(atDefault).toEqual(await transcribeStream(samples));
    expect(atMin.length).toBeLessThan(atDefault.length);
    expect(atMax.length).toBeGreaterThan(atDefault.length);
  });
});
