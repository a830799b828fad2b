import { trackPitch } from '../../dist/node.js';
import { generateWhiteNoise, SAMPLE_RATE, synthesizeTones } from '../support/audio.js';

/** Renders a tone whose pitch at each time is `getPitch(seconds)`. */
function synthesizeCurve(getPitch, seconds, partialCount = 8, sampleRate = SAMPLE_RATE) {
  let phase = 0;
  return new Float32Array(seconds * sampleRate).map((_, index) => {
    const hz = 440 * 2 ** ((getPitch(index / sampleRate) - 69) / 12);
    phase += (2 * Math.PI * hz) / sampleRate;
    let sample = 0;
    for (let k = 1; k <= partialCount && k * hz < sampleRate / 2; k++)
      sample += (0.2 * Math.sin(k * phase)) / k;
    return sample;
  });
}

function trackSamples(samples, sampleRate = SAMPLE_RATE) {
  return trackPitch({ samples, sampleRate });
}

/** Returns the largest error from `start` to `end` seconds, or NaN if a frame there is unvoiced. */
function computeMaxErrorCents({ hopSeconds, pitches }, getPitch, start, end) {
  const errors = Array.from(pitches, (pitch, index) => [(index + 0.5) * hopSeconds, pitch])
    .filter(([time]) => time >= start && time < end)
    .map(([time, pitch]) => 100 * Math.abs(pitch - getPitch(time)));
  expect(errors.length).toBeGreaterThan(0);
  return Math.max(...errors);
}

test.each([
  ['a glide over two octaves', (time) => 48 + 8 * time, 8, 3],
  ['a falling whistle', (time) => 100 - 8 * time, 1, 3],
  ['a bass slide', (time) => 28 + 4 * time, 8, 5],
  ['a vibrato', (time) => 64 + 0.5 * Math.sin(2 * Math.PI * 5.5 * time), 8, 8],
])('trackPitch follows %s', async (_, getPitch, partialCount, maxErrorCents) => {
  const curve = await trackSamples(synthesizeCurve(getPitch, 3, partialCount));
  expect(curve.hopSeconds).toBe(0.01);
  expect(curve.pitches).toHaveLength(300);
  expect(computeMaxErrorCents(curve, getPitch, 0.1, 2.9)).toBeLessThan(maxErrorCents);
  expect(Math.min(...curve.confidences.subarray(10, 290))).toBeGreaterThan(0.5);
});

test.each([
  ['ascending', [39.7, 44.7, 49.7, 55.2, 59.1, 64.15]],
  ['descending', [64.2, 58.8, 55.3, 50, 44.75, 40.1]],
])('each of six %s strings is within 3 cents while the others ring', async (_, pitches) => {
  const notes = pitches.map((pitch, index) => ({ start: 0.2 + 0.8 * index, end: 5, pitch }));
  const curve = await trackSamples(synthesizeTones(notes, 5, 8000, { decay: 0.8 }), 8000);
  // Live, the frame that is centred 70 ms after the pluck is reported 150 ms after it.
  for (const { start, pitch } of notes)
    expect(computeMaxErrorCents(curve, () => pitch, start + 0.06, start + 0.3)).toBeLessThan(3);
});

test('the sample rate, the level and the channels do not change the curve', async () => {
  const getPitch = (time) => 57.3 + time;
  const low = synthesizeCurve(getPitch, 1, 8, 8000).map((value) => value / 1000);
  const high = synthesizeCurve(getPitch, 1, 8, 96000);
  for (const curve of [
    await trackSamples(low, 8000),
    await trackSamples([high, high.map((value) => -value)], 96000),
  ])
    expect(computeMaxErrorCents(curve, getPitch, 0.1, 0.9)).toBeLessThan(1);
});

test.each([
  ['no samples', new Float32Array(0), 0],
  ['100 samples', new Float32Array(100), 1],
  ['silence', new Float32Array(SAMPLE_RATE), 100],
  ['white noise', generateWhiteNoise(2, 0.3), 200],
])('trackPitch finds no pitch in %s', async (_, samples, frameCount) => {
  const { pitches, confidences } = await trackSamples(samples);
  expect([...pitches]).toEqual(new Array(frameCount).fill(NaN));
  expect([...confidences]).toEqual(new Array(frameCount).fill(0));
});

test('trackPitch rejects a NaN sample, an unknown option and an aborted signal', async () => {
  const audio = { samples: new Float32Array([0, NaN]), sampleRate: SAMPLE_RATE };
  await expect(trackPitch(audio)).rejects.toMatchObject({ code: 'BAD_AUDIO' });
  await expect(trackPitch(audio, { hop: 1 })).rejects.toMatchObject({ code: 'BAD_OPTION' });
  await expect(trackPitch(audio, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: 'CANCELLED',
  });
});
