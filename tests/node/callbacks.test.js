import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { separate, transcribe } from '../../dist/node.js';
import { SAMPLE_RATE, synthesizeTones } from '../support/audio.js';

const audio = {
  samples: synthesizeTones([{ start: 0.1, end: 0.8, pitch: 60 }], 1),
  sampleRate: SAMPLE_RATE,
};

test('nested calls in onStems do not deadlock when every worker is busy', async () => {
  const nestedPitches = [];
  const onStems = async () =>
    nestedPitches.push((await transcribe(audio)).notes.map(({ pitch }) => pitch));
  const callCount = availableParallelism();
  await Promise.all(
    Array.from({ length: callCount }, () => separate(audio, { sources: 1, onStems })),
  );
  expect(nestedPitches.length).toBeGreaterThanOrEqual(callCount);
  expect(nestedPitches).toEqual(nestedPitches.map(() => [60]));
});

test.each([
  ['onProgress', transcribe, {}],
  ['onNotes', transcribe, {}],
  ['onNotes', transcribe, { sources: 1 }],
  ['onNotes', transcribe, { sources: 1, method: 'pet' }],
  ['onStems', separate, { sources: 1 }],
])(
  'a late rejection of an async %s rejects the call with the same error (%#)',
  async (name, apiFunction, options) => {
    const error = new Error('From the callback');
    const callback = () => setTimeout(200).then(() => Promise.reject(error));
    await expect(apiFunction(audio, { ...options, [name]: callback })).rejects.toBe(error);
  },
);

test('a call can be cancelled while it waits for a callback', async () => {
  const controller = new AbortController();
  const onNotes = () => setTimeout(200).then(() => new Promise(() => controller.abort()));
  await expect(transcribe(audio, { onNotes, signal: controller.signal })).rejects.toMatchObject({
    code: 'CANCELLED',
  });
});
