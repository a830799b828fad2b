// Makes the library take Node for JavaScriptCore on x86-64 Linux, and injects the corruption that
// this engine can cause. tests/slow/other-browsers.spec.js runs the real engine.
import workerThreads from 'node:worker_threads';
import { jest } from '@jest/globals';
import { SAMPLE_RATE, synthesizeTones } from '../support/audio.js';

/** Called with each object in each message from a worker, which it may modify. */
let corruptObject;

function visitObjects(value, visit) {
  if (typeof value !== 'object' || value === null) return;
  visit(value);
  if (!ArrayBuffer.isView(value))
    for (const child of Object.values(value)) visitObjects(child, visit);
}

class CorruptingWorker extends workerThreads.Worker {
  emit(eventName, ...args) {
    if (eventName === 'message' && corruptObject) visitObjects(args[0], corruptObject);
    return super.emit(eventName, ...args);
  }
}

/** Applies `corrupt` to the first object that satisfies `predicate`. Returns the mock of `corrupt`. */
function corruptOnce(predicate, corrupt) {
  const corruptMock = jest.fn(corrupt);
  corruptObject = (object) =>
    corruptMock.mock.calls.length === 0 && predicate(object) && corruptMock(object);
  return corruptMock;
}

jest.unstable_mockModule('node:worker_threads', () => ({
  ...workerThreads,
  Worker: CorruptingWorker,
}));
const unaffected = await import('../../dist/node.js');
jest.resetModules();
const { createTranscriber, decodeAudio, separate, toMusicXml, transcribe } =
  await import('../../dist/node.js');

const NOTES = [60, 64, 67, 72].map((pitch, index) => ({
  pitch,
  start: 0.2 + 2 * index,
  end: 1 + 2 * index,
}));
const audio = { samples: synthesizeTones(NOTES, 8), sampleRate: SAMPLE_RATE };
const expected = await unaffected.transcribe(audio);
const expectedStems = await unaffected.separate(audio, { sources: 1 });
const expectedXml = unaffected.toMusicXml(expected);
const toBytes = ({ stems }) => Buffer.from(stems[0].samples[0].buffer);

Object.defineProperty(Error.prototype, 'line', { value: 1 });
Object.defineProperty(globalThis, 'navigator', { value: { platform: 'Linux x86_64' } });

afterEach(() => {
  corruptObject = undefined;
  jest.restoreAllMocks();
});

test('a corrupted note is recomputed, and onNotes receives each note once', async () => {
  const corrupt = corruptOnce(
    ({ pitch }) => pitch === 72,
    (note) => note.pitch++,
  );
  const reported = [];
  expect(await transcribe(audio, { onNotes: (notes) => void reported.push(...notes) })).toEqual(
    expected,
  );
  expect(corrupt).toHaveBeenCalled();
  expect(reported.map(({ pitch }) => pitch)).toEqual([60, 64, 67, 72]);
});

test('one corrupted sample of a stem is recomputed', async () => {
  const corrupt = corruptOnce(
    ({ length }) => length === audio.samples.length,
    (samples) => (samples[99_999] += 1e-3),
  );
  expect(toBytes(await separate(audio, { sources: 1 })).equals(toBytes(expectedStems))).toBe(true);
  expect(corrupt).toHaveBeenCalled();
});

test('decodeAudio continues after a corrupted chunk without repeating the earlier chunks', async () => {
  const chunkLength = SAMPLE_RATE / 2;
  const corrupt = corruptOnce(
    (samples) => samples.length === chunkLength && samples[0] === audio.samples[5 * chunkLength],
    (samples) => samples.fill(1),
  );
  const chunks = await Array.fromAsync((await decodeAudio(audio)).chunks());
  const decoded = Buffer.concat(chunks.map(({ samples: [mono] }) => Buffer.from(mono.buffer)));
  expect(decoded.equals(Buffer.from(audio.samples.buffer))).toBe(true);
  expect(corrupt).toHaveBeenCalled();
});

test('a job whose replicas never agree rejects with WORKER_FAILED, and the next call works', async () => {
  let counter = 0;
  corruptObject = (object) => 'pitch' in object && (object.velocity = counter++);
  await expect(transcribe(audio)).rejects.toMatchObject({
    code: 'WORKER_FAILED',
    message: expect.stringContaining('WebKit'),
  });
  corruptObject = undefined;
  expect(await transcribe(audio)).toEqual(expected);
});

test("input errors, callbacks' errors and cancellation are reported as on other engines", async () => {
  await expect(transcribe({ ...audio, samples: audio.samples.with(9, NaN) })).rejects.toMatchObject(
    { code: 'BAD_AUDIO' },
  );
  const error = new Error('From the callback');
  const onNotes = () => {
    throw error;
  };
  await expect(transcribe(audio, { onNotes })).rejects.toBe(error);
  const controller = new AbortController();
  await expect(
    transcribe(audio, { signal: controller.signal, onNotes: () => controller.abort() }),
  ).rejects.toMatchObject({ code: 'CANCELLED' });
});

test('a stream throws WORKER_FAILED when its two WASM instances disagree', async () => {
  const intact = await createTranscriber({ sampleRate: SAMPLE_RATE });
  expect([...intact.push(audio.samples), ...intact.flush()]).toMatchObject(
    NOTES.map(({ pitch }) => ({ pitch })),
  );

  // Silences the input wherever it is copied into the heap of the first instance to receive it.
  const corrupted = await createTranscriber({ sampleRate: SAMPLE_RATE });
  const typedArrayPrototype = Object.getPrototypeOf(Float32Array.prototype);
  const { set } = typedArrayPrototype;
  let corruptedHeap;
  jest.spyOn(typedArrayPrototype, 'set').mockImplementation(function (source, offset) {
    corruptedHeap ??= this.buffer;
    set.call(
      this,
      this.buffer === corruptedHeap ? new Float32Array(source.length) : source,
      offset,
    );
  });
  expect(() => [corrupted.push(audio.samples), corrupted.flush()]).toThrow(/different results/);
});

test('a corrupted score is engraved again', () => {
  jest.spyOn(TextDecoder.prototype, 'decode').mockReturnValueOnce('{}');
  expect(toMusicXml(expected)).toBe(expectedXml);
  expect(TextDecoder.prototype.decode).toHaveBeenCalledTimes(4);
});
