import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { evaluateNotes } from '../../dist/node.js';
import { ROOT } from '../support/audio.js';

/** Prints precision, recall and F of each case: by onset, with offsets, and by frame. */
const MIR_EVAL_SCRIPT = `
import json, sys, warnings
import numpy as np
from mir_eval import multipitch, transcription, util
warnings.simplefilter("ignore")

def to_hz(notes):
    return util.midi_to_hz(np.array([note["pitch"] for note in notes], float))

def to_arrays(notes):
    return np.array([[note["start"], note["end"]] for note in notes], float).reshape(-1, 2), to_hz(notes)

def to_frames(notes, times):
    return [np.unique(to_hz([n for n in notes if n["start"] <= time < n["end"]])) for time in times]

def evaluate(estimate, reference, options):
    arrays = (*to_arrays(reference), *to_arrays(estimate))
    settings = {
        "onset_tolerance": options.get("onsetTolerance", 0.05),
        "pitch_tolerance": options.get("pitchTolerance", 50),
        "offset_min_tolerance": options.get("offsetMinTolerance", 0.05),
    }
    scores = [
        transcription.precision_recall_f1_overlap(*arrays, offset_ratio=ratio, **settings)[:3]
        for ratio in (None, options.get("offsetRatio", 0.2))
    ]
    times = np.arange(130) / 100
    precision, recall = multipitch.metrics(times, to_frames(reference, times), times, to_frames(estimate, times))[:2]
    return np.array([*scores, (precision, recall, util.f_measure(precision, recall))]).ravel().tolist()

print(json.dumps([evaluate(*case) for case in json.load(sys.stdin)]))
`;

test('agrees with mir_eval on dense random notes, many of them at a tolerance', async () => {
  // With steps of 50 µs, differences tie when they are rounded to 0.1 ms.
  const seconds = (min, max) =>
    fc
      .tuple(fc.integer({ min, max }), fc.constantFrom(0, 0, 1, 2))
      .map(([steps, fineSteps]) => (200 * steps + fineSteps) / 20_000);
  const note = fc
    .tuple(seconds(0, 40), seconds(1, 70), fc.integer({ min: 60, max: 62 }))
    .map(([start, length, pitch]) => ({ start, end: +(start + length).toFixed(5), pitch }));
  const notes = fc.array(note, { maxLength: 30, size: 'max' });
  const options = fc.constantFrom(
    {},
    {},
    { onsetTolerance: 0.1, offsetRatio: 0.5 },
    { pitchTolerance: 150, offsetMinTolerance: 0.02 },
  );
  const cases = await fc.sample(fc.tuple(notes, notes, options), { seed: 1, numRuns: 150 });
  const expected = JSON.parse(
    execFileSync(join(ROOT, '.toolchain/conda/bin/python'), ['-c', MIR_EVAL_SCRIPT], {
      input: JSON.stringify(cases),
    }),
  );
  const actual = cases.map((args) => {
    const result = evaluateNotes(...args);
    return [result, result.withOffsets, result.frames].flatMap(({ precision, recall, f }) => [
      precision,
      recall,
      f,
    ]);
  });
  expect(expected.filter((scores) => scores[5] > 0).length).toBeGreaterThan(50);
  expect(actual).toEqual(
    expected.map((scores) => scores.map((score) => expect.closeTo(score, 12))),
  );
});

const createNote = (start, pitch = 60, source = 0) => ({ start, end: start + 0.5, pitch, source });

test('matches as many pairs as possible, and gives their indices in the input', () => {
  const { f, matches } = evaluateNotes(
    [1.03, 0.96].map((start) => createNote(start)),
    [1, 1.07].map((start) => createNote(start)),
  );
  expect(f).toBe(1);
  expect(matches.toSorted()).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test("leaves out a result's drum notes, and takes fractional pitches", () => {
  const estimate = {
    notes: [createNote(0, 36, 1), createNote(1, 60)],
    sources: [{ role: 'melody' }, { role: 'drums' }],
  };
  expect(evaluateNotes(estimate, [createNote(1, 60.4)])).toMatchObject({ f: 1, matches: [[1, 0]] });
  expect(evaluateNotes(estimate, [createNote(1, 60.6)]).f).toBe(0);
});

test('rejects invalid notes and options with their cause', () => {
  const notes = [createNote(0)];
  expect(() => evaluateNotes(notes, [...notes, { start: 1, pitch: 60 }])).toThrow(
    /Note 1 of the reference/,
  );
  expect(() => evaluateNotes(undefined, notes)).toThrow(
    expect.objectContaining({ code: 'BAD_NOTES' }),
  );
  expect(() => evaluateNotes(notes, notes, { onsetTolerance: -1 })).toThrow(/"onsetTolerance"/);
});
