import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  decompose,
  evaluateNotes,
  listInstruments,
  readDictionary,
  readEigeninstruments,
  reduceDictionary,
  sweepThreshold,
  trainDictionary,
  transcribe,
} from '../../dist/node.js';
import {
  decodeToMono,
  MINUET,
  PRELUDE,
  ROOT,
  synthesizeTones,
  SAMPLE_RATE,
} from '../support/audio.js';

const readClip = (path) => ({ samples: decodeToMono(path, 16000, '-t', '4'), sampleRate: 16000 });
const [piano, duet] = [PRELUDE, MINUET].map(readClip);
const computeSum = (values) => values.reduce((sum, value) => sum + value, 0);
const getRow = (values, index, length) => values.subarray(index * length, (index + 1) * length);
const computeMaxError = (actual, expected) =>
  Math.max(...actual.map((value, index) => Math.abs(value - expected[index])));
const listTimes = (notes) =>
  notes.map(({ start, end, pitch, source }) => [start, end, pitch, source]);
const expectError = (promise, code, message) =>
  expect(promise).rejects.toMatchObject({ code, message: expect.stringMatching(message) });

describe('the solver', () => {
  test('keepActivations adds W, in which the notes stand out, and changes nothing else', async () => {
    const { activations, ...result } = await transcribe(piano, { keepActivations: true });
    expect(result).toEqual(await transcribe(piano));
    const { values, levels, framesPerSecond, lowestPitch, pitchCount } = activations;
    expect(values).toHaveLength(levels.length * pitchCount);
    expect(levels.length / framesPerSecond).toBeGreaterThanOrEqual(4);
    expect(activations.values).toEqual((await decompose(piano)).values);

    const tone = {
      samples: synthesizeTones([{ pitch: 64, start: 1, end: 1.5 }], 2),
      sampleRate: SAMPLE_RATE,
    };
    const toneValues = (await transcribe(tone, { keepActivations: true })).activations.values;
    const peak = toneValues.reduce((max, value) => Math.max(max, value));
    const firstIndex = toneValues.findIndex((value) => value > peak / 2);
    expect(lowestPitch + (firstIndex % pitchCount)).toBe(64);
    expect(Math.abs(Math.floor(firstIndex / pitchCount) / framesPerSecond - 1)).toBeLessThan(0.025);
  });

  test.each(['skeleton', 'svd'])(
    'the factors of a %s dictionary multiply to DW',
    async (method) => {
      const dictionary = await reduceDictionary({ method, rank: 80, rows: 150, columns: 200 });
      const { atoms, bands, pitches } = await readDictionary(dictionary);
      const result = await decompose(piano, { dictionary });
      expect([result.bands, result.atomPitches]).toEqual([bands, pitches]);
      const frame = 60;
      const weights = getRow(result.atomWeights, frame, pitches.length);
      const product = bands.map((_, band) =>
        Math.max(
          0,
          computeSum(weights.map((weight, atom) => weight * atoms[atom * bands.length + band])),
        ),
      );
      const actual = getRow(result.reconstruction, frame, bands.length);
      expect(computeMaxError(actual, product)).toBeLessThan(0.01 * Math.max(...product));
      const sumWeights = (pitch) =>
        computeSum(weights.filter((_, atom) => pitches[atom] === pitch));
      expect(result.values[frame * 88 + 64 - 21]).toBeCloseTo(sumWeights(64), 5);
      expect(result.noise[frame]).toBeCloseTo(sumWeights(0), 5);
    },
  );

  test('the divergence falls with each plain update, and ends at that of X from DW', async () => {
    const options = { start: 'random', iterations: 12 };
    const { divergences, spectra, reconstruction } = await decompose(piano, options);
    expect(divergences).toHaveLength(13);
    expect(divergences).toEqual(divergences.toSorted((a, b) => b - a));
    const expected = computeSum(
      spectra.map(
        (x, i) => (x > 0 ? x * Math.log(x / reconstruction[i]) : 0) - x + reconstruction[i],
      ),
    );
    expect(divergences.at(-1) / expected).toBeCloseTo(1, 3);
    const converged = await decompose(piano, { ...options, iterations: 100, tolerance: 0.05 });
    expect(converged.divergences.at(-1)).toBe(converged.divergences.at(-10));
  });

  test("a sweep gives the notes of the method 'threshold' at each threshold", async () => {
    const thresholds = [0.1, 0.25, 0.5];
    const { activations } = await transcribe(piano, { method: 'threshold', keepActivations: true });
    const noteLists = await sweepThreshold(activations, thresholds);
    for (const [index, threshold] of thresholds.entries()) {
      const { notes } = await transcribe(piano, { method: 'threshold', threshold });
      expect(notes.length).toBeGreaterThan(3);
      expect(listTimes(noteLists[index])).toEqual(listTimes(notes));
    }
  });

  test('with a range, the frames start there and swept notes have the times of the file', async () => {
    const options = { range: { start: 1.5, end: 3.5 }, iterations: 7 };
    const { activations, notes } = await transcribe(piano, {
      ...options,
      method: 'threshold',
      keepActivations: true,
    });
    expect(activations).toMatchObject({ start: 1.5, duration: 2 });
    expect(await decompose(piano, options)).toMatchObject(activations);
    expect(notes.length).toBeGreaterThan(3);
    expect(listTimes((await sweepThreshold(activations, [0.25]))[0])).toEqual(listTimes(notes));
  });

  test('audio with no samples gives no notes at any threshold', async () => {
    const result = await decompose({ samples: new Float32Array(0), sampleRate: 16000 });
    expect(result.divergences.every(Number.isFinite)).toBe(true);
    expect(await sweepThreshold(result, [0.1])).toEqual([[]]);
  });

  test('invalid input is rejected with its cause', async () => {
    const result = await decompose(piano);
    await expectError(sweepThreshold(undefined, [0.1]), 'BAD_NOTES', /keepActivations/);
    await expectError(sweepThreshold(result), 'BAD_OPTION', /"thresholds"/);
    await expectError(sweepThreshold(result, [-1]), 'BAD_OPTION', /"thresholds"/);
    await expectError(
      sweepThreshold({ ...result, levels: [1] }, [1]),
      'BAD_NOTES',
      /"levels" has 1/,
    );
    const values = result.values.with(5, NaN);
    await expectError(sweepThreshold({ ...result, values }, [1]), 'BAD_NOTES', /"values".*finite/);
    await expectError(decompose(piano, { live: true }), 'BAD_OPTION', /"live"/);
    for (const options of [{ live: true }, { method: 'pet', sources: 2 }])
      await expectError(
        transcribe(piano, { ...options, keepActivations: true }),
        'BAD_OPTION',
        /keepAct/,
      );
    const threeHours = { samples: new Float32Array(8000 * 10_800), sampleRate: 8000 };
    await expectError(decompose(threeHours), 'BAD_AUDIO', /the limit is/);
  });
});

describe('PET', () => {
  const options = { instruments: ['flute', 'cello'], iterations: 10, joint: true };

  test('the divergence falls with each iteration, and a sweep gives the notes at each γ', async () => {
    const { joint, notes } = await transcribe(duet, { ...options, method: 'pet' });
    expect(joint.divergences).toHaveLength(11);
    expect(joint.divergences).toEqual(joint.divergences.toSorted((a, b) => b - a));
    expect(joint.divergences.at(-1)).toBeGreaterThan(0);
    expect(joint.divergences.at(-1)).toBeLessThan(computeSum(joint.magnitudes));
    for (const weights of joint.weights) expect(computeSum(weights)).toBeCloseTo(1, 4);
    const stricter = await transcribe(duet, { ...options, method: 'pet', threshold: 0.4 });
    expect(stricter.notes.length).toBeGreaterThan(3);
    expect((await sweepThreshold(joint, [0.15, 0.4])).map(listTimes)).toEqual(
      [notes, stricter.notes].map(listTimes),
    );
  });

  test("pet-fixed has the instruments' stored P(k|s), and nmf has none", async () => {
    const { instruments } = await readEigeninstruments();
    const { joint } = await transcribe(duet, { ...options, method: 'pet-fixed', iterations: 1 });
    for (const [index, name] of options.instruments.entries()) {
      const { weights } = instruments.find((instrument) => instrument.name === name);
      expect(computeMaxError(joint.weights[index], weights)).toBeLessThan(1e-5);
    }
    const nmf = await transcribe(duet, { ...options, method: 'nmf', iterations: 1 });
    expect(nmf.joint).not.toHaveProperty('weights');
  });
});

describe('the models', () => {
  const findPeakHz = (spectrum, bands) => bands[spectrum.indexOf(Math.max(...spectrum))].centreHz;

  test('the built-in dictionary has an atom for each pitch, with its fundamental in its band', async () => {
    const dictionary = await readDictionary();
    const { atoms, bands, pitches } = dictionary;
    expect(dictionary).toEqual(await readDictionary(join(ROOT, 'cpp/models/skeleton.bin')));
    expect(new Set(pitches).size).toBe(89);
    expect(atoms).toHaveLength(pitches.length * bands.length);
    const peaksHz = [...pitches.keys()]
      .filter((atom) => pitches[atom] === 81)
      .map((atom) => Math.round(findPeakHz(getRow(atoms, atom, bands.length), bands)));
    expect(peaksHz).toContain(880);
  });

  test('the eigeninstruments mix to a spectrum of each instrument', async () => {
    const { spectra, bands, instruments, lowestPitch } = await readEigeninstruments();
    expect(instruments.map(({ name }) => name).sort()).toEqual(await listInstruments());
    const { weights } = instruments.find(({ name }) => name === 'flute');
    const flute = bands.map((_, band) =>
      computeSum(
        weights.map((weight, k) => weight * spectra[k][(81 - lowestPitch) * bands.length + band]),
      ),
    );
    expect(computeSum(flute)).toBeCloseTo(1, 3);
    expect(findPeakHz(flute, bands)).toBeCloseTo(880, 0);
  });

  test('leverage scores sum to 1 on each axis, and do not change the dictionary', async () => {
    const samples = synthesizeTones([{ pitch: 60, start: 0.05, end: 0.4 }], 0.5);
    const notes = [{ pitch: 60, audio: { samples, sampleRate: SAMPLE_RATE } }];
    const { bytes, frames, leverage } = await trainDictionary(notes, {
      rank: 20,
      keepLeverage: true,
    });
    const plain = await trainDictionary(notes, { rank: 20 });
    expect(plain).not.toHaveProperty('leverage');
    expect(Buffer.from(plain.bytes).equals(bytes)).toBe(true);
    expect(leverage.singularValues).toHaveLength(20);
    expect(leverage.pitches.filter((pitch) => pitch > 0)).toHaveLength(frames);
    expect(leverage.columns).toHaveLength(leverage.pitches.length);
    expect(leverage.rows).toHaveLength(leverage.bands.length);
    expect(computeSum(leverage.rows)).toBeCloseTo(1, 3);
    expect(computeSum(leverage.columns)).toBeCloseTo(1, 2);
  });

  test('a reduced skeleton has the selected rows, and still transcribes', async () => {
    const dictionary = await reduceDictionary({
      rank: 100,
      rows: 160,
      columns: 260,
      keepLeverage: true,
    });
    const { bands, selectedRows } = dictionary.leverage;
    const contents = await readDictionary(dictionary);
    expect(contents.bands).toEqual(selectedRows.map((row) => bands[row]));
    expect([contents.bands.length, contents.pitches.filter(Boolean).length]).toEqual([160, 260]);
    const [reduced, full] = [await transcribe(piano, { dictionary }), await transcribe(piano)];
    expect(evaluateNotes(reduced, full).f).toBeGreaterThan(0.8);
    await expectError(reduceDictionary({ dictionary }), 'BAD_MODEL', /lost rows/);
  });

  test('a wrong or truncated file is rejected', async () => {
    const bytes = readFileSync(join(ROOT, 'cpp/models/skeleton.bin'));
    await expectError(readDictionary(bytes.subarray(0, 1000)), 'BAD_MODEL', /dictionary/);
    await expectError(readEigeninstruments(bytes), 'BAD_MODEL', /eigeninstruments/);
    await expectError(readDictionary(7), 'BAD_OPTION', /"file"/);
  });
});
